import type { Said } from '$lib/room/unsent.svelte';
import { typedFor } from './said';
import { readTyped } from './typed';

export type Channel = 'all' | 'table' | 'whisper';

/** What the chat box holds. */
export interface Speech {
  text: string;
  /** The character who speaks, or null for the Narrator and for out of character. */
  as: string | null;
  /** Whether the GM speaks as the Narrator, once that has been picked. */
  narrator: boolean | null;
  expression: string | null;
  channel: Channel;
  to: string[];
  /** Whether a roll is secret, once that has been picked. */
  secret: boolean | null;
}

export const blankSpeech: Speech = {
  text: '',
  as: null,
  narrator: null,
  expression: null,
  channel: 'all',
  to: [],
  secret: null,
};

export function channelOf(said: Said): Channel {
  return 'to' in said ? 'whisper' : 'table' in said ? 'table' : 'all';
}

/**
 * Dice typed into table talk or a whisper start out secret: their label was not meant for spectators. What a GM
 * says to everyone starts out as the Narrator's.
 */
export function commandFor(
  { text, as, narrator, expression, channel, to, secret }: Speech,
  gm = false,
): Said {
  const typed = readTyped(text);
  if (typed.kind === 'roll')
    return {
      type: 'dice.roll',
      notation: typed.notation,
      secret: typed.secret || (secret ?? channel !== 'all'),
    };
  const audience = { all: {}, table: { table: true }, whisper: { to } }[channel];
  const voice = as
    ? { as, ...(expression && channel === 'all' && { expression }) }
    : gm && (narrator ?? channel === 'all') && { narrator: true };
  return { type: 'chat.send', text: typed.text, ...voice, ...audience };
}

/** What puts a command back in the box, for the same people. */
export function speechFor(said: Said): Partial<Speech> {
  const text = typedFor(said);
  if (said.type === 'dice.roll') return { text, secret: said.secret ?? false };
  const { as = null, narrator = false, expression = null, to } = said;
  return { text, as, narrator, expression, channel: channelOf(said), ...(to && { to }) };
}
