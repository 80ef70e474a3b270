import { inOrder } from '../../engine/records';
import type { TableEvent } from '../../events';
import { sharedHouseRules } from '../../table/room/settings';
import type { GameRules } from '../game-rules';
import { cardGamesReducers } from './evolve';
import { cardGamesOdds } from './rules';
import { cardGamesBlank, visibleOfCardGames } from './state';
import { cardGamesStats, rerollBoxes } from './terms';
import { mayAnswer } from './traps';

/** The recap tells of a roll only for its injury, in the words that the injury was last given. */
function retell(event: TableEvent, log: TableEvent[]): TableEvent | null {
  if (event.type === 'injury.edited') return null;
  if (event.type !== 'roll.settled') return event;
  const { injury } = event;
  const edits = log.filter((each) => each.type === 'injury.edited');
  return injury
    ? { ...event, injury: edits.findLast((edit) => edit.injury.id === injury.id)?.injury ?? injury }
    : null;
}

export const cardGamesRules: GameRules = {
  sides: 10,
  stats: cardGamesStats,
  openingStats: ['cardGames'],
  turnStats: ['cardGames', 'bullshit'],
  cheerStat: 'friendship',
  needsHelp: ({ rerolls }) => rerolls.length < rerollBoxes.length,
  houseRules: [...sharedHouseRules, 'gentleRerolls'],
  turnMoves: (successes) => ({ own: successes > 0 ? 1 : -1, rival: 0 }),
  successesToWin: 1,
  odds: cardGamesOdds,
  blank: cardGamesBlank,
  visible: visibleOfCardGames,
  enteringWith: (view, characterId) => ({
    relationships: inOrder(view.relationships).filter(
      (tie) => tie.characterId === characterId && !tie.secret,
    ),
  }),
  reducers: cardGamesReducers,
  typesInRuns: ['card.written'],
  duelChangingTypes: [
    'move.declared',
    'move.passed',
    'card.played',
    'cards.resolved',
    'card.discarded',
    'card.revived',
    'trap.placed',
    'trap.set',
    'trap.flipped',
  ],
  isMidMove: ({ declared }) => declared !== null,
  answering: mayAnswer,
  recap: {
    injuries: ['roll.settled', 'injury.edited', 'character.died'],
    reveals: ['relationship.revealed', 'card.revealed', 'offer.accepted'],
  },
  retell,
};
