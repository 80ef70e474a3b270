import { m } from '@plot-armor/messages';
import { allDuels, duelOf, sidesOf, type Duel, type View } from '@plot-armor/referee';

const colours = ['var(--challenger)', 'var(--defender)'];

/** The colour of a duelist's side: in the given duel, or else in its running one, or else in a finished one. */
export function sideOf(view: View, characterId = '', duel = duelOf(view, characterId)): string | undefined {
  const sideIn = (each: Duel): number => sidesOf(each).findIndex((side) => side.includes(characterId));
  const found = duel ?? allDuels(view).find((each) => sideIn(each) >= 0);
  return found && colours[sideIn(found)];
}

/** A lone duelist's name, or a team's. */
export function sideName(view: View, lineup: Pick<Duel, 'duelists' | 'partners'>, captainId: string): string {
  const name = view.characters[captainId]?.name ?? '';
  return lineup.partners?.[lineup.duelists.indexOf(captainId)]?.length ? m.log_team({ name }) : name;
}
