import { m } from '@plot-armor/messages';
import { answeringIn, duelOf, hasTurn, mustDeclare, type Character, type View } from '@plot-armor/referee';
import type { MoveParts } from '$lib/room/game';
import Offers from '../deck/Offers.svelte';
import CardGamesMove from './CardGamesMove.svelte';
import { isIdleCheer } from './idle-cheer';
import { lesson } from './lessons';

function prompt(view: View, character: Character): string | undefined {
  const { id, pending } = character;
  if (isIdleCheer(view, character)) return m.move_prompt_cheer_failed();
  if (pending) return m.stage_prompt_pending();
  const duel = duelOf(view, id);
  if (duel && answeringIn(view, duel).includes(id)) return m.stage_prompt_answer();
  if (duel?.declared && hasTurn(duel, id)) return m.stage_prompt_declared();
  return mustDeclare(view, id) ? m.stage_prompt_declare() : undefined;
}

export default {
  Move: CardGamesMove,
  Tools: Offers,
  prompt,
  hasOffer: ({ mayDie }) => mayDie,
  lesson,
} satisfies MoveParts;
