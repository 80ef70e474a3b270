import { listText, m } from '@plot-armor/messages';
import {
  awaited,
  conflictOf,
  isDueling,
  mayRollFinal,
  runningDuel,
  type Character,
  type View,
} from '@plot-armor/referee';
import { awaitedCharacters } from './awaited';

/** Whom the table is waiting for, or null where it waits for nobody. */
export function waitingText(view: View): string | null {
  const names = awaitedCharacters(view).map((id) => view.characters[id]?.name ?? '');
  return names.length > 0 ? m.stage_waiting_for({ names: listText(names) }) : null;
}

/** The one next step for a character, where the game has none of its own. */
export function promptFor(view: View, character: Character): string {
  const duel = runningDuel(view);
  if (duel && awaited(duel).includes(character.id)) {
    if (duel.phase === 'opening') return m.stage_prompt_opening();
    return mayRollFinal(duel, character.id) ? m.stage_prompt_final() : m.stage_prompt_turn();
  }
  if (conflictOf(view, character.id)) return m.stage_prompt_conflict();
  if (duel && !isDueling(view, character.id) && !duel.cheered.includes(character.id))
    return m.stage_prompt_cheer();
  return waitingText(view) ?? (view.settings.freeRolls ? m.stage_prompt_free() : m.stage_prompt_idle());
}
