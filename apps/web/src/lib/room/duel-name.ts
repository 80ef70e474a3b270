import { listText, m } from '@plot-armor/messages';
import { sidesOf, type Duel, type View } from '@plot-armor/referee';

type Lineup = Pick<Duel, 'duelists' | 'partners'>;

export function namesOf(view: View, characterIds: string[]): string {
  return listText(characterIds.map((id) => view.characters[id]?.name ?? ''));
}

/** Tells one duel from the others, by who is in it. */
export function duelName(view: View, lineup: Lineup): string {
  const [challenger, defender] = sidesOf(lineup);
  return m.gm_versus({ challenger: namesOf(view, challenger), defender: namesOf(view, defender) });
}
