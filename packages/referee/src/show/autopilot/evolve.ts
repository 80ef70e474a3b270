import type { Reducers } from '../../engine/evolve';

export const autopilotReducers: Reducers = {
  'autopilot.set'({ autopilot }, { characterId, on }) {
    if (on) autopilot[characterId] = true;
    else delete autopilot[characterId];
  },
  'character.assigned'({ autopilot }, { characterId, seatId }) {
    if (seatId) delete autopilot[characterId];
  },
};
