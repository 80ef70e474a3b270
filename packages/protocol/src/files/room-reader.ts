import type { Entry } from '@plot-armor/referee';
import { emptyState, type State } from '@plot-armor/referee/server';
import { LIMITS } from '../limits';
import {
  mustBeFormat,
  mustNotBeNewer,
  type PackedPicture,
  packedPicture,
  parsed,
  ROOM_FORMAT,
} from './envelope';
import { BadFile, FILE_LIMITS, reject } from './faults';
import { type Chunks, readJsonParts } from './json-parts';
import { admit, mustBePlayable, parseEntry } from './room-checks';
import { gmFile, ROOM_VERSION } from './room-shape';

export interface ImportedRoom {
  entries: Entry[];
  /** The entries, folded. It has no keys yet. */
  state: State;
  /** Not yet decoded, so not yet known to be pictures. */
  pictures: PackedPicture[];
}

/** Takes each checked entry and picture in place of the result, so that a large file is never all in memory. */
export interface RoomSink {
  entry(entry: Entry): void;
  picture(picture: PackedPicture): void;
}

type Counts = Record<'entries' | 'pictures', number>;
type Head = Map<string, unknown>;

function mustBeForUs(head: Head): void {
  mustBeFormat(head.get('format'), ROOM_FORMAT);
  mustNotBeNewer(head.get('version'), ROOM_VERSION);
  const reader = head.get('reader');
  if (reader === 'player' || reader === 'spectator') reject({ code: 'file_not_gm' });
}

function mustMatchHead(head: Head, read: Counts, state: State): void {
  const { counts, ruleset } = parsed(gmFile, Object.fromEntries(head));
  for (const list of ['entries', 'pictures'] as const) {
    const [found, stated] = [read[list], counts[list]];
    if (found !== stated) reject({ code: 'file_miscounted', where: list, found, stated });
  }
  if (read.entries === 0) reject({ code: 'file_empty' });
  if (ruleset !== state.view.room.ruleset) reject({ code: 'file_misplaced', where: 'ruleset' });
}

/** Checks and folds a GM's file as it arrives. It throws a `BadFile`, and stores nothing. */
export async function readRoomFile(chunks: Chunks, sink?: RoomSink): Promise<ImportedRoom> {
  const room: ImportedRoom = { entries: [], state: emptyState, pictures: [] };
  const head: Head = new Map();
  const pictureIds = new Set<string>();
  let entries = 0;

  let first: BadFile | undefined;

  // An editor may have sorted the keys. A fault then waits for the head, as a newer version would explain it.
  function deferFault(read: () => void): void {
    try {
      if (!first) read();
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      first = error;
    }
    if (!['format', 'version', 'reader'].every((name) => head.has(name))) return;
    mustBeForUs(head);
    if (first) throw first;
  }

  function addEntry(item: unknown, where: string): void {
    const entry = parseEntry(item, where);
    room.state = admit(room.state, entry, where);
    entries++;
    if (sink) sink.entry(entry);
    else room.entries.push(entry);
  }

  function addPicture(item: unknown, where: string): void {
    const picture = parsed(packedPicture, item, where);
    if (pictureIds.has(picture.id)) reject({ code: 'file_misplaced', where });
    pictureIds.add(picture.id);
    if (sink) sink.picture(picture);
    else room.pictures.push(picture);
  }

  const list = (name: string, most: number, add: typeof addEntry) => (item: unknown, index: number) => {
    if (index >= most) reject({ code: 'file_too_long', most });
    deferFault(() => add(item, `${name}.${index}`));
  };

  await readJsonParts(chunks, {
    maxBytes: FILE_LIMITS.roomBytes,
    lists: {
      entries: list('entries', FILE_LIMITS.roomEvents, addEntry),
      pictures: list('pictures', LIMITS.roomPictures, addPicture),
    },
    field(name, value) {
      if (name === 'format') mustBeFormat(value, ROOM_FORMAT);
      if (head.set(name, value).size > 20) reject({ code: 'file_foreign' });
      deferFault(() => {});
    },
  });
  mustBeForUs(head);
  if (first) throw first;
  mustMatchHead(head, { entries, pictures: pictureIds.size }, room.state);

  mustBePlayable(room.state);
  return room;
}
