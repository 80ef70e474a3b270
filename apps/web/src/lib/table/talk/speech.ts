import { listText, m } from '@plot-armor/messages';
import { isGm, type CommandOf, type View } from '@plot-armor/referee';
import { seated } from '$lib/table/seats/seated';
import { readTyped } from './typed';

export type Channel = 'all' | 'table' | 'whisper';

/** What the chat box holds. */
export interface Speech {
  text: string;
  /** The character who speaks, or null for out of character. */
  as: string | null;
  channel: Channel;
  to: string[];
  /** Whether a roll is secret, once that has been picked. */
  secret: boolean | null;
}

export type Said = CommandOf<'chat.send' | 'dice.roll'>;

export const blankSpeech: Speech = { text: '', as: null, channel: 'all', to: [], secret: null };

/** Dice typed into table talk or a whisper start out secret: their label was not meant for spectators. */
export function commandFor({ text, as, channel, to, secret }: Speech): Said {
  const typed = readTyped(text);
  if (typed.kind === 'roll')
    return {
      type: 'dice.roll',
      notation: typed.notation,
      secret: typed.secret || (secret ?? channel !== 'all'),
    };
  const audience = { all: {}, table: { table: true }, whisper: { to } }[channel];
  return { type: 'chat.send', text: typed.text, ...(as && { as }), ...audience };
}

/** Who will get a command, in words. */
export function hearersOf(said: Said, view: View, you: string | null): string {
  if (said.type === 'dice.roll') {
    if (!said.secret) return m.talk_seen_by_all();
    return isGm(view, you) ? m.talk_seen_by_you() : m.talk_seen_by_gm();
  }
  if (!said.to) return said.table ? m.talk_heard_by_table() : m.talk_heard_by_all();
  if (said.to.length === 0) return m.talk_heard_by_nobody();
  return m.talk_heard_by({
    names: listText(seated(view).flatMap(({ id, name }) => (said.to?.includes(id) ? name : []))),
  });
}
