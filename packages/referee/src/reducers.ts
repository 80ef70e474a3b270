import { Edit } from './engine/edit';
import { combineReducers } from './engine/evolve';
import type { TableEvent } from './events';
import { gameRules } from './games/rules';
import { characterReducers } from './play/characters/evolve';
import { conflictReducers } from './play/conflicts/evolve';
import { contestReducers } from './play/contests/evolve';
import { duelReducers, proposalReducers } from './play/duel/evolve';
import { ladderReducers } from './play/ladder/evolve';
import { prepReducers } from './play/prep/evolve';
import { requestReducers } from './play/requests/evolve';
import { stakesReducers } from './play/stakes/evolve';
import { tournamentReducers } from './play/tournament/evolve';
import { autopilotReducers } from './show/autopilot/evolve';
import { cueReducers } from './show/cues/evolve';
import { soundtrackReducers } from './show/music/soundtrack';
import { spectatorReducers } from './show/spectators/evolve';
import { stageReducers } from './show/stage/evolve';
import { handoutReducers } from './table/handouts/evolve';
import { memoryReducers } from './table/memory/evolve';
import { pictureReducers } from './table/pictures/evolve';
import { roomReducers } from './table/room/settings';
import { safetyReducers } from './table/safety/evolve';
import { seatReducers } from './table/seats/evolve';
import { timeReducers } from './table/time/evolve';
import type { View } from './view';

/** Several subjects may fold one event. They run in this order. */
export const reduce = combineReducers([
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
  cueReducers,
  soundtrackReducers,
  memoryReducers,
  spectatorReducers,
  contestReducers,
  requestReducers,
  ladderReducers,
  prepReducers,
  tournamentReducers,
  autopilotReducers,
  ...Object.values(gameRules).map((game) => game.reducers),
]);

/** The view after an event. The old view is untouched, and events that only belong in the log leave it as it is. */
export function evolve(view: View, event: TableEvent): View {
  return reduce(Edit.of(view), event).view;
}
