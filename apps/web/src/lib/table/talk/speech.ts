import { listText, m, seatName } from '@plot-armor/messages';
import { hasGm, isGm, type View } from '@plot-armor/referee';
import type { Said } from '$lib/room/unsent.svelte';

export type Channel = 'all' | 'table' | 'whisper';

/** A voice is one of these two, or a character's id. */
export const NARRATOR = 'narrator';
export const SELF = 'self';

/** A line, with who says it and who will hear it. */
export interface Speech {
  text: string;
  voice: string;
  expression: string | null;
  channel: Channel;
  to: string[];
  /** Whether a roll is secret, once that has been picked. */
  secret: boolean | null;
}

export const blankSpeech: Speech = {
  text: '',
  voice: SELF,
  expression: null,
  channel: 'all',
  to: [],
  secret: null,
};

type Typed = { kind: 'message'; text: string } | { kind: 'roll'; notation: string; secret: boolean };

// This matches `/r`, `/roll`, `/sr` and `/sroll`, in capitals or full-width too. The dice may follow with no space.
const ROLL = /^[/／]([sｓ])?[rｒ](?:[oｏ][lｌ]{2})?(?=$|[\s\d０-９(（]|[dｄ][\d０-９%％fｆ])/iu;

/** Tells free dice from a message. */
export function readTyped(typed: string): Typed {
  const text = typed.trim();
  const roll = ROLL.exec(text);
  if (!roll) return { kind: 'message', text };
  return { kind: 'roll', notation: text.slice(roll[0].length).trim(), secret: roll[1] !== undefined };
}

/** Other tables whisper or roll in secret with a slash and a word. Sent as it is, it would tell everyone. */
export function isForeignCommand(text: string): boolean {
  return /^\s*[/／]\p{L}/u.test(text) && readTyped(text).kind !== 'roll';
}

/** Dice typed into table talk or a whisper start out secret, as their label was not meant for spectators. */
export function commandFor({ text, voice, expression, channel, to, secret }: Speech): Said {
  const typed = readTyped(text);
  if (typed.kind === 'roll')
    return {
      type: 'dice.roll',
      notation: typed.notation,
      secret: typed.secret || (secret ?? channel !== 'all'),
    };
  const audience = { all: {}, table: { table: true }, whisper: { to } }[channel];
  const character = { as: voice, ...(expression && channel === 'all' && { expression }) };
  const speaker = voice === SELF ? {} : voice === NARRATOR ? { narrator: true } : character;
  return { type: 'chat.send', text: typed.text, ...speaker, ...audience };
}

/** What puts a command back in the box, for the same people. */
export function speechFor(said: Said): Partial<Speech> {
  const text = typedFor(said);
  if (said.type === 'dice.roll') return { text, secret: said.secret ?? false };
  const { as, narrator, expression = null, to, table } = said;
  const channel = to ? 'whisper' : table ? 'table' : 'all';
  return { text, voice: as ?? (narrator ? NARRATOR : SELF), expression, channel, ...(to && { to }) };
}

/** A command as it would be typed. */
export function typedFor(said: Said): string {
  return said.type === 'dice.roll' ? `/r ${said.notation}` : said.text;
}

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
