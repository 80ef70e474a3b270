import { characterName, m } from '@plot-armor/messages';
import { inOrder, isInPlay, type Character, type View } from '@plot-armor/referee';

/** The characters who can be given a duel or a conflict. */
export function onStage(view: View): Character[] {
  return inOrder(view.characters).filter(isInPlay);
}

/** With `open`, the first choice leaves the place to whoever steps up. */
export function asOptions(
  view: View,
  characters: Character[],
  open = false,
): { value: string; label: string }[] {
  const options = characters.map(({ id }) => ({ value: id, label: characterName(view, id) }));
  return open ? [{ value: '', label: m.prep_open() }, ...options] : options;
}

/** The one that was picked, or the first while nothing valid is. */
export function picked(characters: Character[], id: string): Character | undefined {
  return characters.find((character) => character.id === id) ?? characters[0];
}
