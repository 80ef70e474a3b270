import { flag } from '../../engine/records';
import type { TableEvent } from '../../events';
import { sharedHouseRules } from '../../table/room/settings';
import type { GameRules } from '../game-rules';
import { shadowsReducers } from './evolve';
import { shadowsOdds } from './odds';
import { isTitleDuel } from './rules';
import { shadowsBlank } from './state';
import { shadowsStats } from './terms';

/** The recap tells of each title that was fought for, of who holds it in the end, and of each one's last outfit. */
function retell(event: TableEvent, log: TableEvent[]): TableEvent | null {
  if (event.type !== 'title.held' && event.type !== 'outfit.changed') return event;
  const alike = log.filter((each): each is typeof event => each.type === event.type);
  const later = alike.filter(({ seq }) => seq > event.seq);
  if (event.type === 'outfit.changed')
    return later.some(({ characterId }) => characterId === event.characterId) ? null : event;
  if (later.length === 0) return event;
  // Version 0.1 gave the title to a winner who no longer wanted it, and took it away in the same command.
  return event.loserId && later[0]?.at !== event.at ? event : null;
}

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
  reducers: shadowsReducers,
  duelTerms: (view, duelists) => flag('title', isTitleDuel(view, duelists)),
  backdropTypes: ['title.held'],
  recap: { headlines: ['title.held'], plot: ['plot.drawn', 'plot.answered', 'outfit.changed'] },
  retell,
};
