import type { Reducers } from '../../engine/evolve';

export const autopilotReducers: Reducers = {
  'autopilot.set'(edit, { characterId, on }) {
    if (on) edit.at('autopilot').put(characterId, true);
    else edit.at('autopilot').remove(characterId);
  },
  'character.assigned'(edit, { characterId, seatId }) {
    if (seatId) edit.at('autopilot').remove(characterId);
  },
};
