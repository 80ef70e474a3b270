import { m } from '@plot-armor/messages';
import type { Character, View } from '@plot-armor/referee';
import { answering, mustDeclare } from '$lib/play/move/awaited';
import type { MoveParts } from '$lib/room/game';
import CardGamesMove from './CardGamesMove.svelte';
import { lesson } from './lessons';

function prompt(view: View, { id, pending }: Character): string | undefined {
  if (pending) return m.stage_prompt_pending();
  if (answering(view) === id) return m.stage_prompt_answer();
  if (view.duel?.turn === id && view.duel.declared) return m.stage_prompt_declared();
  return mustDeclare(view, id) ? m.stage_prompt_declare() : undefined;
}

export default { Move: CardGamesMove, prompt, hasOffer: ({ mayDie }) => mayDie, lesson } satisfies MoveParts;
