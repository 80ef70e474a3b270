import { rivalOf, runningDuel, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';

function hasFaceDown({ field }: Duel, characterId: string): boolean {
  return field.some((play) => play.characterId === characterId && !play.card);
}

/** C17: the duelists who have yet to flip a Trap or pass on a declared move. */
export function mayAnswer(view: View, duel: Duel): string[] {
  if (!duel.turn || !duel.declared || duel.declared.answered || view.characters[duel.turn]?.pending)
    return [];
  return [rivalOf(duel, duel.turn)].filter((id) => hasFaceDown(duel, id));
}

/** C17: a rival with a face-down card hears the move before the die falls. */
export function mustDeclare(view: View, characterId: string): boolean {
  const duel = runningDuel(view);
  if (duel?.turn !== characterId || duel.declared) return false;
  return hasFaceDown(duel, rivalOf(duel, characterId));
}
