import type { EventOf, TableEvent } from '../../events';

/** Whether a line is said in public, by a character or the Narrator. */
export function isDialogue({ as, narrator, to, table }: EventOf<'chat.sent'>): boolean {
  return Boolean(as ?? narrator) && !to && !table;
}

/** The narration or the label that someone typed into an event. The GM can hide it, and the event stays. */
export function wordsOf(event: TableEvent): string {
  return ('narration' in event && event.narration) || ('label' in event && event.label) || '';
}
