import { awaited, inOrder, rivalOf, runningDuel, type Duel, type View } from '@plot-armor/referee';

const hasFaceDown = ({ field }: Duel, characterId: string): boolean =>
  field.some((play) => play.characterId === characterId && !play.card);

/** The duelist who has yet to flip a Trap or pass on a declared move. */
export function answering(view: View): string | null {
  const duel = runningDuel(view);
  if (!duel?.turn || !duel.declared || duel.declared.answered || view.characters[duel.turn]?.pending)
    return null;
  const rival = rivalOf(duel, duel.turn);
  return hasFaceDown(duel, rival) ? rival : null;
}

/** Every character that the table is waiting for, the most pressing first. */
export function awaitedCharacters(view: View): string[] {
  const duel = runningDuel(view);
  const rival = answering(view);
  const pending = inOrder(view.characters).filter((character) => character.pending);
  return [
    ...new Set([
      ...pending.map(({ id }) => id),
      ...(rival ? [rival] : duel ? awaited(duel) : []),
      ...inOrder(view.conflicts).map(({ characterId }) => characterId),
    ]),
  ];
}

/** C17: a rival with a face-down card hears the move before the die falls. */
export function mustDeclare(view: View, characterId: string): boolean {
  const duel = runningDuel(view);
  if (duel?.turn !== characterId || duel.declared) return false;
  return hasFaceDown(duel, rivalOf(duel, characterId));
}
