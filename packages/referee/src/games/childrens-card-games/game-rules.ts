import { inOrder } from '../../engine/records';
import { sharedHouseRules } from '../../table/room/settings';
import type { GameRules } from '../game-rules';
import { offersToAnswer } from './deck';
import { cardGamesReducers } from './evolve';
import { retell, retoldBy } from './recap';
import { cardGamesOdds } from './rules';
import { cardGamesBlank, visibleOfCardGames } from './state';
import { cardGamesStats, rerollBoxes } from './terms';
import { mayAnswer } from './traps';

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
  asked: (view) => offersToAnswer(view).map(({ toId }) => toId),
  isPaidOut: ({ prizesTaken }, duelId) => duelId in prizesTaken,
  recap: {
    injuries: ['roll.settled', 'character.died'],
    reveals: ['relationship.revealed', 'card.revealed', 'offer.accepted'],
  },
  retoldBy,
  retell,
};
