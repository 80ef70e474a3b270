import { hasGm } from './engine/audience';
import { Edit } from './engine/edit';
import { withMark, type LineMarks, type Mark } from './engine/marks';
import { only } from './engine/records';
import type { Entry, TableEvent } from './events';
import { gameRules } from './games/rules';
import { spokenAfter, type Spoken } from './play/duel/spoken';
import { forget, nextUndo, noHistory, remember, takeBack, type History } from './play/undo/history';
import { evolve, reduce } from './reducers';
import { emptyView, type View } from './view';

/** All that the server knows of a room, apart from its key. It is plain JSON, and never sent. */
export interface State extends History {
  seq: number;
  /** Every viewer's view put together. */
  view: View;
  /** The seat of each token's hash, also of removed seats, and the salts of the invite and the watch key. */
  keys: { seats: Record<string, string>; removed: Record<string, string>; invite: string; watch: string };
  /** Outside the view, so that an undo never winds `draws` back. */
  dice: { salt: string; draws: number };
  /** T11: what NPCs have said in this scene's duels. It too is outside the view, as an undone line was still heard. */
  spoken: Spoken[];
  /** The lines whose words were hidden while `undo` could still bring them back to the stage. */
  blanked: number[];
  /** What has since happened to old lines. Rolls up to `importedUpTo` fell on another server. */
  marks: { lines: LineMarks; importedUpTo: number };
}

export const emptyState: State = {
  seq: 0,
  view: emptyView,
  keys: { seats: {}, removed: {}, invite: '', watch: '' },
  dice: { salt: '', draws: 0 },
  ...noHistory,
  spoken: [],
  blanked: [],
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
      // With no GM the seat's characters now forfeit, which no earlier action's undo could survive.
      return { keys: { ...keys, seats, removed }, ...(!hasGm(state.view) && noHistory) };
    }
    case 'dice.committed':
      return { dice: { salt: event.salt, draws: 0 } };
    case 'chat.hidden':
      return marked(state, [event.of], 'hidden');
    case 'words.hidden':
      return { ...marked(state, [event.of], 'blanked'), blanked: [...state.blanked, event.of] };
    case 'dice.revealed':
      return marked(state, [event.of], 'revealed');
    case 'room.imported':
      // Only a file's last state is checked, so no undo may lead back from it.
      return { ...noHistory, marks: { ...state.marks, importedUpTo: event.seq } };
    case 'scene.ended':
      return { ...noHistory, blanked: [] };
    case 'action.undone':
    case 'duel.undone': {
      const step = nextUndo(state, event.type === 'duel.undone' ? event.duelId : undefined);
      if (!step) throw new Error(`Event ${event.seq} undoes nothing`);
      const { seq, at } = event;
      return {
        view: state.blanked.reduce(
          (view, of) => evolve(view, { seq, at, type: 'words.hidden', of }),
          takeBack(state, state.view, step, event.mainStage),
        ),
        ...forget(state, step),
        ...marked(state, step.seqs, 'struck'),
      };
    }
    default:
      return 'draw' in event && event.draw !== undefined
        ? { dice: { salt: state.dice.salt, draws: event.draw + 1 } }
        : null;
  }
}

/** The server's state after a stored entry. */
export function advance(state: State, { event, action, by }: Omit<Entry, 'audience'>): State {
  const edit = reduce(Edit.of(state.view), event);
  const { view } = edit;
  const history = action !== undefined && remember(state, { action, by, event }, view, edit.inverse);
  const spoken = spokenAfter(state.spoken, view, event);
  const next = { ...state, ...history, seq: event.seq, view, spoken };
  return { ...next, ...bookkeeping(next, event) };
}

const LONGEST_RUN = 100;
const typesInRuns = new Set(Object.values(gameRules).flatMap((game) => game.typesInRuns ?? []));

function joinsRun(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.action === undefined && typesInRuns.has(entry.event.type);
}

/**
 * Folds stored entries, and gives the state after each step so that a long fold can pause. A run of events such as a
 * deck's cards is one step, which copies the record of cards once: a room of full decks loads fifty times faster so.
 */
export function* advancing(state: State, entries: Entry[]): Generator<State> {
  for (let start = 0, end = 0; start < entries.length; start = end) {
    while (end - start < LONGEST_RUN && joinsRun(entries[end])) end++;
    const run = entries.slice(start, end).map(({ event }) => event);
    const last = run.at(-1);
    state = last
      ? { ...state, seq: last.seq, view: run.reduce(reduce, Edit.of(state.view)).view }
      : advance(state, entries[end++]!);
    yield state;
  }
}
