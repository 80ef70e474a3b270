import { m } from '@plot-armor/messages';
import { answeringIn, mustDeclare, runningDuel, type Character, type View } from '@plot-armor/referee';
import type { MoveParts } from '$lib/room/game';
import CardGamesMove from './CardGamesMove.svelte';
import { lesson } from './lessons';

function prompt(view: View, { id, pending }: Character): string | undefined {
  if (pending) return m.stage_prompt_pending();
  const duel = runningDuel(view);
  if (duel && answeringIn(view, duel).includes(id)) return m.stage_prompt_answer();
  if (duel?.turn === id && duel.declared) return m.stage_prompt_declared();
  return mustDeclare(view, id) ? m.stage_prompt_declare() : undefined;
}

export default { Move: CardGamesMove, prompt, hasOffer: ({ mayDie }) => mayDie, lesson } satisfies MoveParts;
