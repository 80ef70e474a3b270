import type { Entry, TableEvent } from '../events';
import { emptyView, type View } from '../view';
import { evolve, evolveReversibly } from './evolve';
import { withMark, type LineMarks, type Mark } from './marks';
import { only } from './records';
import { remember, takeBack, type UndoStep } from './undo';

/** All that the server knows of a room, apart from its key. It is plain JSON, and never sent. */
export interface State {
  seq: number;
  /** Every viewer's view put together. */
  view: View;
  /** The seat of each token's hash, also of removed seats, and the salts of the invite and the watch key. */
  keys: { seats: Record<string, string>; removed: Record<string, string>; invite: string; watch: string };
  /** Outside the view, so that an undo never winds `draws` back. */
  dice: { salt: string; draws: number };
  undo: UndoStep[];
  /** What has since happened to old lines. Rolls up to `importedUpTo` fell on another server. */
  marks: { lines: LineMarks; importedUpTo: number };
}

export const emptyState: State = {
  seq: 0,
  view: emptyView,
  keys: { seats: {}, removed: {}, invite: '', watch: '' },
  dice: { salt: '', draws: 0 },
  undo: [],
  marks: { lines: {}, importedUpTo: 0 },
};

function marked({ marks }: State, seqs: number[], mark: Mark): Pick<State, 'marks'> {
  return { marks: { ...marks, lines: withMark(marks.lines, seqs, mark) } };
}

/** What an event changes outside the view. */
function bookkeeping(state: State, event: TableEvent): Partial<State> | null {
  const { keys } = state;
  switch (event.type) {
    case 'key.salted':
      return { keys: { ...keys, [event.key]: event.salt } };
    case 'seat.keyed':
    case 'seat.removed': {
      const seats = only(keys.seats, (seatId) => seatId !== event.seatId);
      if (event.type === 'seat.keyed')
        return { keys: { ...keys, seats: { ...seats, [event.tokenHash]: event.seatId } } };
      const removed = { ...keys.removed, ...only(keys.seats, (seatId) => seatId === event.seatId) };
      return { keys: { ...keys, seats, removed } };
    }
    case 'dice.committed':
      return { dice: { salt: event.salt, draws: 0 } };
    case 'chat.hidden':
      return marked(state, [event.of], 'hidden');
    case 'dice.revealed':
      return marked(state, [event.of], 'revealed');
    case 'room.imported':
      // Only a file's last state is checked, so no undo may lead back from it.
      return { undo: [], marks: { ...state.marks, importedUpTo: event.seq } };
    case 'scene.ended':
      return { undo: [] };
    case 'action.undone': {
      const step = state.undo.at(-1);
      if (!step) throw new Error(`Event ${event.seq} undoes nothing`);
      return {
        view: takeBack(state.view, step),
        undo: state.undo.slice(0, -1),
        ...marked(state, step.seqs, 'struck'),
      };
    }
    default:
      return 'draw' in event && event.draw !== undefined
        ? { dice: { ...state.dice, draws: event.draw + 1 } }
        : null;
  }
}

/** The server's state after a stored entry. */
export function advance(state: State, { event, action }: Entry): State {
  const next = { ...state, seq: event.seq };
  if (action === undefined) next.view = evolve(state.view, event);
  else {
    const [view, inverse] = evolveReversibly(state.view, event);
    next.view = view;
    next.undo = remember(state.undo, action, event.seq, inverse);
  }
  return Object.assign(next, bookkeeping(next, event));
}
