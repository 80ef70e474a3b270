import { faultText } from '@plot-armor/messages';
import { hindrancesOf, type Character, type Hindrance, type View } from '@plot-armor/referee';

/** How a form learns what is wrong with one of its fields, by the field's path in its command. */
export type FaultAt = (path: string) => string | undefined;

/** How a form learns why a character cannot take part. */
export type Hindered = (characterId: string) => string | undefined;

/** Why a character cannot take part now, in the words that the server would refuse it with. */
export function hindranceText(
  view: View,
  characterId: string,
  kinds: readonly Hindrance[],
): string | undefined {
  const code = hindrancesOf(view, characterId).find((each) => kinds.includes(each));
  return code && faultText({ code, values: { name: view.characters[characterId]?.name ?? '' } });
}

/** The choices, and whoever was chosen before they stopped being one, so that no form swaps a character unasked. */
export function withChosen(view: View, among: Character[], chosen: string[]): Character[] {
  const gone = chosen.filter((id) => !among.some((each) => each.id === id));
  return [...among, ...gone.flatMap((id) => view.characters[id] ?? [])];
}

/** Fills each place that is still blank with someone who is in no other, a free character if there is one. */
export function filled(view: View, places: string[], among: Character[][]): string[] {
  const ids = places.map((id) => (id in view.characters ? id : ''));
  for (const [place, choices] of among.entries()) {
    const left = choices.filter(({ id }) => !ids.includes(id));
    ids[place] ||= (left.find(({ id }) => hindrancesOf(view, id).length === 0) ?? left[0])?.id ?? '';
  }
  return ids;
}

export function playersOf(among: Character[]): string[] {
  return among.flatMap(({ id, seatId }) => (seatId ? id : []));
}
