import { activeOf, duelOf, hasTurn, membersOf, rivalOf, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';

/** The rivals of whoever has the turn who have a card face down. */
export function trappers(duel: Duel): string[] {
  const rivals = duel.turn ? membersOf(duel, rivalOf(duel, duel.turn)) : [];
  return rivals.filter((id) => duel.field.some((play) => play.characterId === id && !play.card));
}

/** C17: the duelists who have yet to flip a Trap or pass on a declared move. */
export function mayAnswer(view: View, duel: Duel): string[] {
  if (
    !duel.turn ||
    !duel.declared ||
    duel.declared.answered ||
    view.characters[activeOf(duel, duel.turn)]?.pending
  )
    return [];
  return trappers(duel).filter((id) => !duel.answeredBy.includes(id));
}

/** C17: a rival with a face-down card hears the move before the die falls. */
export function mustDeclare(view: View, characterId: string): boolean {
  const duel = duelOf(view, characterId);
  return duel !== undefined && hasTurn(duel, characterId) && !duel.declared && trappers(duel).length > 0;
}
