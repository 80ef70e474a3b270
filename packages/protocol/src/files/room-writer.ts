import { type Entry, entryToWire, isGm, type TableEvent, toWire } from '@plot-armor/referee';
import { present, type State, viewFor, withWords } from '@plot-armor/referee/server';
import { collectPictures, ROOM_FORMAT } from './envelope';
import { ROOM_VERSION } from './room-shape';

export interface RoomSource {
  state: State;
  /** The stored log up to that state, oldest first, in pages. */
  pages: AsyncIterable<Entry[]> | Iterable<Entry[]>;
  /** In base64. Undefined where a command named a picture that was never uploaded. */
  picture(id: string): Promise<string | undefined>;
}

/** Hidden words stay out of the file. Something stands in for them, so that an import folds to the same stage. */
function asStored(entry: Entry, { blanked }: TableEvent): Entry {
  return blanked ? { ...entry, event: withWords(entry.event, '…') } : entry;
}

/** The room as a seat may see it (null is a spectator), piece by piece, with one entry to a line. */
export async function* writeRoomFile(source: RoomSource, seatId: string | null): AsyncGenerator<string> {
  const { state } = source;
  const viewer = { seatId };
  const gm = isGm(state.view, seatId);
  const reader = gm ? 'gm' : seatId === null ? 'spectator' : 'player';
  const { title, ruleset } = state.view.room;
  const view = gm ? undefined : viewFor(state, viewer);
  const head = { format: ROOM_FORMAT, version: ROOM_VERSION, reader, title, ruleset, view };
  const pictureIds = collectPictures(view, new Set());
  const counts = { entries: 0, pictures: 0 };
  const item = (list: keyof typeof counts, value: object): string =>
    `${counts[list]++ > 0 ? ',' : ''}\n${JSON.stringify(value)}`;

  yield `${JSON.stringify(head).slice(0, -1)},\n"entries":[`;
  for await (const page of source.pages) {
    let text = '';
    for (const entry of page) {
      const event = present(state, entry, viewer);
      if (!event) continue;
      collectPictures(event, pictureIds);
      // An audience tells who else was shown a secret, so only the GM's file has them.
      text += item('entries', gm ? entryToWire(asStored(entry, event)) : { event: toWire(event) });
    }
    yield text;
  }
  yield '\n],\n"pictures":[';
  for (const id of pictureIds) {
    const data = await source.picture(id);
    if (data !== undefined) yield item('pictures', { id, data });
  }
  yield `\n],\n"counts":${JSON.stringify(counts)}}\n`;
}
