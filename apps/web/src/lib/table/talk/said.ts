import { listText, m, seatName } from '@plot-armor/messages';
import { hasGm, isGm, type View } from '@plot-armor/referee';
import type { Said } from '$lib/room/unsent.svelte';

/** Who will get a command, in words. */
export function hearersOf(said: Said, view: View, you: string | null): string {
  if (said.type === 'dice.roll') {
    if (!said.secret) return m.talk_seen_by_all();
    return isGm(view, you) || !hasGm(view) ? m.talk_seen_by_you() : m.talk_seen_by_gm();
  }
  if (!said.to) return said.table ? m.talk_heard_by_table() : m.talk_heard_by_all();
  if (said.to.length === 0) return m.talk_heard_by_nobody();
  return m.talk_heard_by({ names: listText(said.to.map((id) => seatName(view, id))) });
}

/** A command as it would be typed. */
export function typedFor(said: Said): string {
  return said.type === 'dice.roll' ? `/r ${said.notation}` : said.text;
}
