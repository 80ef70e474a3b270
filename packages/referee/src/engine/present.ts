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

/** The lines that a viewer already has, as a new event leaves them. `present` gives them so from then on. */
export function amended(lines: TableEvent[], event: TableEvent): TableEvent[] {
  const change = (seqs: number[], changed: (line: TableEvent) => TableEvent): TableEvent[] =>
    lines.map((line) => (seqs.includes(line.seq) ? changed(line) : line));
  switch (event.type) {
    case 'chat.hidden':
      return withoutRewordings(lines, event.of).filter(({ seq }) => seq !== event.of);
    case 'words.hidden':
      return withoutRewordings(
        change([event.of], (line) => ({ ...withWords(line, ''), blanked: true })),
        event.of,
      );
    case 'dice.revealed':
      return change([event.of], (line) => ({ ...line, revealed: true }));
    case 'action.undone':
    case 'duel.undone':
      return change(event.seqs, (line) => ({ ...line, struck: true }));
    default:
      return lines;
  }
}

function withoutRewordings(lines: TableEvent[], of: number): TableEvent[] {
  return lines.filter((line) => !('rewords' in line && line.rewords === of));
}
