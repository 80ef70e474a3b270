import { m } from '@plot-armor/messages';
import { answeringIn, duelOf, hasTurn, type Character, type View } from '@plot-armor/referee';
import type { MoveParts } from '$lib/room/game';
import Offers from '../deck/Offers.svelte';
import CardGamesMove from './CardGamesMove.svelte';
import { lesson } from './lessons';
import { isIdleCheer } from './turn.svelte';

function prompt(view: View, character: Character): string | undefined {
  const { id, pending } = character;
  if (isIdleCheer(view, character)) return m.move_prompt_cheer_failed();
  if (pending) return m.stage_prompt_pending();
  const duel = duelOf(view, id);
  if (duel && answeringIn(view, duel).includes(id)) return m.stage_prompt_answer();
  if (!duel?.declared || !hasTurn(duel, id)) return undefined;
  return duel.field.some(({ card }) => card?.kind === 'trap')
    ? m.box_prompt_trapped()
    : m.box_prompt_declared();
}

export default {
  Move: CardGamesMove,
  Tools: Offers,
  prompt,
  hasOffer: ({ mayDie }) => mayDie,
  lesson,
} satisfies MoveParts;
