import type { Entry, TableEvent } from '../events';
import type { State } from '../state';
import type { View } from '../view';
import { isGm, mayRead, type Viewer } from './audience';
import { marksOf, type LineMarks } from './marks';

/** An event with other text in place of its narration or its label. */
export function withWords(event: TableEvent, words: string): TableEvent {
  return {
    ...event,
    ...('narration' in event && { narration: words }),
    ...('label' in event && { label: words }),
  };
}

/** A rewording may repeat its line, so it is hidden along with that line's words. */
function areWordsHidden(lines: LineMarks, seq: number): boolean {
  return marksOf(lines, seq).some((mark) => mark === 'hidden' || mark === 'blanked');
}

function isOfHiddenCharacter({ characters }: View, event: TableEvent): boolean {
  return 'characterId' in event && characters[event.characterId ?? '']?.hidden === true;
}

/** The one filter for sockets, log pages, replays and exports: an entry as a viewer may read it today, or null. */
export function present(
  { view, marks }: State,
  { event, audience }: Entry,
  viewer: Viewer,
): TableEvent | null {
  const since = marksOf(marks.lines, event.seq);
  if (since.includes('hidden') || !mayRead(view, viewer, audience, event.seq)) return null;
  // Rooms from before 0.2 hold public events in which a hidden character heals.
  if (audience === 'all' && isOfHiddenCharacter(view, event) && !isGm(view, viewer.seatId)) return null;
  if ('rewords' in event && areWordsHidden(marks.lines, event.rewords)) return null;
  const shown = since.reduce<TableEvent>(
    (marked, mark) => ({ ...marked, [mark]: true }),
    since.includes('blanked') ? withWords(event, '') : event,
  );
  return event.seq <= marks.importedUpTo && 'dice' in event ? { ...shown, imported: true } : shown;
}
