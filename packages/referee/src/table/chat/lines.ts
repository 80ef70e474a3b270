import type { EventOf, TableEvent } from '../../events';

/** Whether a line is said in public, by a character or the Narrator. */
export function isDialogue({ as, narrator, to, table }: EventOf<'chat.sent'>): boolean {
  return Boolean(as ?? narrator) && !to && !table;
}

/** The narration or the label that someone typed into an event. The GM can hide it, and the event stays. */
export function wordsOf(event: TableEvent): string {
  return ('narration' in event && event.narration) || ('label' in event && event.label) || '';
}

/** Whether an event holds words that someone said or wrote for everyone, and that still stand. */
export function hasPublicWords(event: TableEvent): boolean {
  if (event.type === 'chat.sent') return !event.to && !event.table;
  return wordsOf(event) !== '' && !event.struck && !('secret' in event && event.secret);
}
