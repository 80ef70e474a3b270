import { listText, m } from '@plot-armor/messages';
import { awaitedCharacters, rollOptions, type Character, type View } from '@plot-armor/referee';

const prompts = {
  opening: m.stage_prompt_opening,
  turn: m.stage_prompt_turn,
  final: m.stage_prompt_final,
  conflict: m.stage_prompt_conflict,
  cheer: m.stage_prompt_cheer,
};

/** Whom the table is waiting for, or null where it waits for nobody. */
export function waitingText(view: View): string | null {
  const names = awaitedCharacters(view).map((id) => view.characters[id]?.name ?? '');
  return names.length > 0 ? m.stage_waiting_for({ names: listText(names) }) : null;
}

/** The one next step for a character, where the game has none of its own. */
export function promptFor(view: View, { id }: Character): string {
  const purpose = rollOptions(view, id)[0]?.purpose;
  if (purpose && purpose !== 'free') return prompts[purpose]();
  return waitingText(view) ?? (purpose ? m.stage_prompt_free() : m.stage_prompt_idle());
}
