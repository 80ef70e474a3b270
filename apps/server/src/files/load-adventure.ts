import { createHash } from 'node:crypto';
import { type AdventureFile, readAdventureFile, stepsOf } from '@plot-armor/protocol/adventure-file';
import type { LoadAnswer, LoadQuery } from '@plot-armor/protocol/adventures';
import { BadFile, type FileFault, reject } from '@plot-armor/protocol/file-faults';
import { isMusic, MUSIC_PREFIX } from '@plot-armor/referee';
import type { Decision } from '@plot-armor/referee/server';
import { admitPicture } from '../pictures/in-files';
import { RequestError } from '../request-error';
import { act } from '../rooms/act';
import { checkGm, idFrom, newSecret, type Pass } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import type { CheckSpace, Room } from '../rooms/room';
import { type Judged, judgeSteps } from './steps';

interface Sender {
  pass: Pass;
  address: string;
}

interface Picture {
  id: string;
  webp: Buffer;
}

/** By their ids in the file. Each is named after its content, so a file that is loaded twice stores its pictures once. */
async function admitPictures({ record }: Room, { pictures }: AdventureFile): Promise<Map<string, Picture>> {
  const admitted = new Map<string, Picture>();
  const faults: FileFault[] = [];
  for (const [index, { id, data }] of pictures.entries()) {
    try {
      const webp = await admitPicture({ id, data }, `pictures.${index}`);
      const content = createHash('sha256').update(webp).digest('hex');
      const stored = idFrom(record, `picture:${content}`).replaceAll('-', '');
      admitted.set(id, { id: isMusic(id) ? MUSIC_PREFIX + stored : stored, webp });
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      faults.push(error.fault);
    }
  }
  const [fault, ...more] = faults;
  if (fault) throw new BadFile(fault, more);
  return admitted;
}

/** Stores the pictures that the room lacks, and takes them out again if `use` fails. */
async function withPicturesStored<Result>(
  room: Room,
  address: string,
  pictures: Iterable<Picture>,
  use: () => Promise<Result>,
): Promise<Result> {
  const { store, storage } = room;
  const held = new Set(await store.pictures.ids(room.id));
  const added: Picture[] = [];
  try {
    for (const { id, webp } of pictures) {
      if (held.has(id)) continue;
      await storage.upload(room, { bytes: webp.length, address }, async () => {
        if (!(await store.pictures.add(room.id, id, webp))) throw new RequestError('pictures_full');
      });
      held.add(id);
      added.push({ id, webp });
    }
    return await use();
  } catch (error) {
    for (const { id, webp } of added) {
      await store.pictures.remove(room.id, id);
      storage.added(room, -webp.length);
    }
    throw error;
  }
}

/** One row of the log holds all of it, so nobody ever sees a part. */
async function commit(
  room: Room,
  { pass, address }: Sender,
  file: AdventureFile,
  pictures: ReadonlyMap<string, string>,
  { secret = newSecret(), settings }: LoadQuery,
): Promise<Pick<LoadAnswer, 'notesHandout'>> {
  const id = idFrom(room.record, `adventure:${secret}`);
  const idAt = (where: string): string => idFrom(room.record, `adventure:${id}:${where}`);
  const loading = { idAt, pictures, withSettings: settings !== 'false' };
  let judged: Judged | undefined;

  async function judge(): Promise<Decision> {
    checkGm(room.state, pass);
    judged = await judgeSteps(room.state, stepsOf(file, room.state.view, loading), now(room));
    if (!judged.ok) return { ok: false, error: judged.refusal };
    if (judged.acts.length === 0) return { ok: false, error: { code: 'already_run' } };
    return { ok: true, entries: judged.acts.flat(), state: judged.state, anonymous: false };
  }

  const checkSpace: CheckSpace = (bytes) => room.storage.admitCommand(room, { bytes, address });
  try {
    await act(room, { id, judge, checkSpace, sender: () => pass.seatId });
  } catch (error) {
    if (!(error instanceof RequestError) || error.status === 401 || error.status === 403) throw error;
    if (judged?.ok === false)
      reject({ code: 'file_does_not_fit', where: judged.where, refusal: judged.refusal });
    // Settings, notes or pictures that the table has already leave nothing to store.
    if (judged?.acts.length !== 0) throw error;
  }
  return { notesHandout: room.state.view.handouts[idAt('notes')]?.title };
}

/** Adds an adventure to a room, all of it or none. The same `secret` again adds nothing, and gets the same answer. */
export async function loadAdventure(
  room: Room,
  sender: Sender,
  chunks: AsyncIterable<Uint8Array>,
  query: LoadQuery,
): Promise<LoadAnswer> {
  const file = await readAdventureFile(chunks, room.state.view.room.ruleset);
  const pictures = await admitPictures(room, file);
  const ids = new Map([...pictures].map(([inFile, { id }]) => [inFile, id]));
  const notes = await withPicturesStored(room, sender.address, pictures.values(), () =>
    commit(room, sender, file, ids, query),
  );
  const { npcs, handouts, runSheet } = file;
  return {
    npcs: npcs.length,
    handouts: handouts.length,
    runSheet: runSheet.length,
    pictures: pictures.size,
    ...notes,
  };
}
