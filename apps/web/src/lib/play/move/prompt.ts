import { listText, m } from '@plot-armor/messages';
import {
  awaitedCharacters,
  awaitedIn,
  contestOf,
  duelOf,
  hasGm,
  stillToRoll,
  type Character,
  type Duel,
  type Remark,
  type View,
} from '@plot-armor/referee';
import { optionsWatching } from './move.svelte';

const prompts = {
  opening: m.stage_prompt_opening,
  turn: m.stage_prompt_turn,
  final: m.stage_prompt_final,
  conflict: m.stage_prompt_conflict,
  cheer: m.stage_prompt_cheer,
};
const contestPrompts = { opposed: m.move_prompt_opposed, group: m.move_prompt_group };

/** Names whom the table is waiting for, or gives null for nobody. */
function waitingText(view: View, awaited: string[]): string | null {
  const names = awaited.map((id) => view.characters[id]?.name ?? '');
  return names.length > 0 ? m.stage_waiting_for({ names: listText(names) }) : null;
}

/** What the GM is told while acting for nobody. */
export function gmPrompt(view: View, awaited: string[], watched: Duel | null): string {
  return (
    waitingText(view, awaited.length > 0 || !watched ? awaited : awaitedIn(view, watched)) ??
    m.stage_prompt_gm()
  );
}

/** The one next step for a character, where the game has none of its own. */
export function promptFor(view: View, { id }: Character, watched: Duel | null): string {
  const purpose = optionsWatching(view, id, watched)[0]?.purpose;
  const [duel, contest] = [duelOf(view, id), contestOf(view, id)];
  if (contest && purpose === 'conflict') return contestPrompts[contest.kind]();
  if (!contest && purpose && purpose !== 'free') return prompts[purpose]();
  const awaited = duel ? awaitedIn(view, duel) : contest ? stillToRoll(contest) : awaitedCharacters(view);
  const idle = hasGm(view) ? m.stage_prompt_idle : m.nogm_prompt_idle;
  return waitingText(view, awaited) ?? (purpose ? m.stage_prompt_free() : idle());
}

const remarks = {
  card: [m.cue_card_does, m.cue_card_legend],
  failure: [m.cue_goes_wrong, m.cue_reaction_to_failure],
  success: [m.cue_why_clever, m.cue_crowd, m.cue_reaction_to_success],
};

/** T13: what a bystander is asked. The wording changes with each round of two turns, and starts with the plainest. */
export function remarkText(view: View, { kind, characterId, card = '', during }: Remark): string {
  const wordings = remarks[kind];
  const round = during ? Math.floor(during.turn / 2) - 1 : 0;
  return wordings[round % wordings.length]!({ name: view.characters[characterId]?.name ?? '', card });
}

/** T14: what each step of a scene with no GM asks for. */
export const stepTexts = {
  scene: { title: m.cue_scene, text: m.cue_scene_text },
  complication: { title: m.cue_complication, text: m.cue_complication_text },
  duel: { title: m.cue_duel, text: m.cue_duel_text },
  closing: { title: m.cue_closing, text: m.cue_closing_text },
  end: { title: m.cue_end, text: m.cue_end_text },
};
