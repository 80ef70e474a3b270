import { inOrder, isInPlay, type Character, type View } from '@plot-armor/referee';

/** The characters who can be given a duel or a conflict. */
export function onStage(view: View): Character[] {
  return inOrder(view.characters).filter(isInPlay);
}

export function asOptions(characters: Character[]): { value: string; label: string }[] {
  return characters.map(({ id, name }) => ({ value: id, label: name }));
}

/** The one that was picked, or the first while nothing valid is. */
export function picked(characters: Character[], id: string): Character | undefined {
  return characters.find((character) => character.id === id) ?? characters[0];
}
