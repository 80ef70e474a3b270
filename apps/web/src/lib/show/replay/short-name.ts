import { m } from '@plot-armor/messages';
import type { Duel, View } from '@plot-armor/referee';
import { sideName } from '$lib/room/sides';

/** A duel by its sides' names, which stays short with four against four. */
export function shortName(view: View, lineup: Pick<Duel, 'duelists' | 'partners'>): string {
  const [challenger = '', defender = ''] = lineup.duelists.map((id) => sideName(view, lineup, id));
  return m.show_versus({ challenger, defender });
}
