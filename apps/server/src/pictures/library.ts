import type { PicturesAnswer } from '@plot-armor/protocol';
import { collectPictures } from '@plot-armor/protocol/room-file';
import { isHost, limits, picturesIn } from '@plot-armor/referee';
import { deletePicture, fields, keepPicture, present, viewFor } from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { serverAct } from '../rooms/act';
import { checkPass, type Pass } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import { walkLog } from '../rooms/log';
import type { Room } from '../rooms/room';

export function seatOf({ seatId }: Pass): string {
  if (seatId === null) throw new RequestError({ code: 'forbidden' });
  return seatId;
}

/** The stored pictures that a seat has been shown. Whoever may delete any of them also gets those of the past. */
export async function listPictures({ id, store, state }: Room, seatId: string): Promise<PicturesAnswer> {
  const sizes = await store.pictures.sizes(id);
  const viewer = { seatId };
  const shown = picturesIn(viewFor(state, viewer));
  const isAllFound = (): boolean => [...sizes.keys()].every((picture) => shown.has(picture));
  if (isHost(state.view, seatId) && !isAllFound())
    for await (const entries of walkLog({ id, store, state })) {
      for (const entry of entries) collectPictures(present(state, entry, viewer), shown);
      if (isAllFound()) break;
    }
  return { pictures: [...sizes].flatMap(([id, bytes]) => (shown.has(id) ? { id, bytes } : [])) };
}

/** A file's name is no reason to refuse it, so one that is too long is cut, and one that will not do is left out. */
export function addToLibrary(room: Room, pass: Pass, picture: string, fileName: string): Promise<number> {
  const cut = [...fileName].slice(0, limits.title).join('');
  const name = fields.lineOrBlank(limits.title).safeParse(cut).data ?? '';
  return serverAct(room, () => {
    checkPass(room.state, pass);
    return keepPicture(room.state, { seatId: seatOf(pass), picture, name }, now(room));
  });
}

/** The event comes first: bytes that outlive it are still listed, and can be deleted again. */
export async function removePicture(room: Room, pass: Pass, picture: string): Promise<void> {
  const { id, store, storage } = room;
  const bytes = (await store.pictures.sizes(id)).get(picture);
  await serverAct(room, () => {
    checkPass(room.state, pass);
    const decision = deletePicture(room.state, { seatId: seatOf(pass), picture }, now(room));
    if (decision.ok && bytes === undefined && !Object.hasOwn(room.state.view.library, picture))
      throw new RequestError('not_found');
    return decision;
  });
  if (bytes && (await store.pictures.remove(id, picture))) storage.added(room, -bytes);
}
