import type { Editors } from './engine/edits';
import type { Reducers } from './engine/evolve';
import { gameRules } from './games/rules';
import { characterReducers } from './play/characters/evolve';
import { conflictReducers } from './play/conflicts/evolve';
import { contestEditors, contestReducers } from './play/contests/evolve';
import { duelEditors, duelReducers, proposalReducers } from './play/duel/evolve';
import { ladderReducers } from './play/ladder/evolve';
import { prepReducers } from './play/prep/evolve';
import { requestReducers } from './play/requests/evolve';
import { rollEditors } from './play/rolls/evolve';
import { stakesReducers } from './play/stakes/evolve';
import { tournamentReducers } from './play/tournament/evolve';
import { autopilotReducers } from './show/autopilot/evolve';
import { stageEditors, stageReducers } from './show/stage/evolve';
import { handoutReducers } from './table/handouts/evolve';
import { pictureReducers } from './table/pictures/evolve';
import { roomReducers } from './table/room/evolve';
import { safetyReducers } from './table/safety/evolve';
import { seatReducers } from './table/seats/evolve';
import { timeReducers } from './table/time/evolve';

const eachGame = Object.values(gameRules);

/** Several subjects may fold one event. They run in this order. */
export const editors: Editors[] = [
  rollEditors,
  duelEditors,
  contestEditors,
  stageEditors,
  ...eachGame.map((game) => game.editors),
];

export const reducers: Reducers[] = [
  roomReducers,
  seatReducers,
  safetyReducers,
  handoutReducers,
  pictureReducers,
  timeReducers,
  characterReducers,
  stakesReducers,
  conflictReducers,
  proposalReducers,
  duelReducers,
  stageReducers,
  contestReducers,
  requestReducers,
  ladderReducers,
  prepReducers,
  tournamentReducers,
  autopilotReducers,
  ...eachGame.map((game) => game.reducers),
];
