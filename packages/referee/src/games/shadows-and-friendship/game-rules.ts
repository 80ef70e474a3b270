import { flag } from '../../engine/records';
import { sharedHouseRules } from '../../table/room/settings';
import type { GameRules } from '../game-rules';
import { shadowsEditors, shadowsReducers } from './evolve';
import { shadowsOdds } from './odds';
import { isTitleDuel } from './rules';
import { shadowsBlank } from './state';
import { shadowsStats } from './terms';

export const shadowsRules: GameRules = {
  sides: 6,
  stats: shadowsStats,
  openingStats: shadowsStats,
  turnStats: shadowsStats,
  cheerStat: 'friendship',
  needsHelp: ({ plotArmor }) => !plotArmor,
  houseRules: [...sharedHouseRules, 'matchRenewsArmor', 'armorByRole'],
  turnMoves: (successes) => ({ own: [-1, 1, 1, 2][successes] ?? 0, rival: successes === 1 ? 1 : 0 }),
  successesToWin: 2,
  odds: shadowsOdds,
  blank: shadowsBlank,
  visible: ({ protagonist, claims, plots, subjects }) => ({ protagonist, claims, plots, subjects }),
  editors: shadowsEditors,
  reducers: shadowsReducers,
  duelTerms: (view, duelists) => flag('title', isTitleDuel(view, duelists)),
  backdropTypes: ['title.held'],
  recap: { plot: ['plot.drawn', 'plot.answered', 'outfit.changed', 'title.held'] },
  retell: (event) => (event.type === 'title.held' && !event.loserId ? null : event),
};
