import type { PicturesAnswer } from '@plot-armor/protocol';
import { collectPictures } from '@plot-armor/protocol/room-file';
import { isGm, isHost, isSeated, limits, own, picturesIn, type View } from '@plot-armor/referee';
import { deletePicture, fields, keepPicture, present, viewFor } from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { serverAct } from '../rooms/act';
import { checkPass, type Pass, seatOf } from '../rooms/keys';
import { now } from '../rooms/lifecycle';
import { type LogSource, walkLog } from '../rooms/log';
import type { Room } from '../rooms/room';
import type { StoredPicture } from '../store/picture-store';

/** The library remembers who uploaded a picture also where the store does not, as after an import. */
function uploaderOf({ library }: View, { id, uploader }: StoredPicture): string | null {
  return uploader ?? own(library, id)?.by ?? null;
}

/**
 * What the host of a table with no GM lists besides today's pictures: those of the past, and those that nothing ever
 * used and no seated player can delete. A picture's id is its key, so the host gets none that is another's secret.
 */
async function leftToHost(source: LogSource, seatId: string, unseen: StoredPicture[]): Promise<string[]> {
  const { state } = source;
  const [shown, used] = [new Set<string>(), new Set<string>()];
  for await (const entries of walkLog(source))
    for (const entry of entries) {
      collectPictures(present(state, entry, { seatId }), shown);
      if (entry.event.type !== 'picture.kept') collectPictures(entry.event, used);
    }
  const isAbandoned = (picture: StoredPicture): boolean =>
    !used.has(picture.id) && !isSeated(state.view, uploaderOf(state.view, picture));
  return unseen.filter((picture) => shown.has(picture.id) || isAbandoned(picture)).map(({ id }) => id);
}

/** The GM lists every stored picture. Other seats list their own uploads, and what they are shown. */
export async function listPictures(source: LogSource, seatId: string): Promise<PicturesAnswer> {
  const { view } = source.state;
  const stored = await source.store.pictures.list(source.id);
  const shown = picturesIn(viewFor(source.state, { seatId }));
  const isOwn = (picture: StoredPicture): boolean => uploaderOf(view, picture) === seatId;
  const isListed = (picture: StoredPicture): boolean =>
    isGm(view, seatId) || isOwn(picture) || shown.has(picture.id);
  const unseen = stored.filter((picture) => !isListed(picture));
  if (isHost(view, seatId) && unseen.length > 0)
    for (const id of await leftToHost(source, seatId, unseen)) shown.add(id);
  const pictures = stored.filter(isListed).map((picture) => ({
    id: picture.id,
    bytes: picture.bytes,
    deletable: isHost(view, seatId) || isOwn(picture),
  }));
  return { pictures };
}

/** Counts a picture or a track, and stores it if it fits. */
export async function storePicture(
  room: Room,
  seatId: string,
  id: string,
  file: Buffer,
  address: string,
): Promise<void> {
  // What a GM uploads belongs to the role, and stays with it when it is handed over.
  const uploader = isGm(room.state.view, seatId) ? undefined : seatId;
  await room.storage.upload(room, { bytes: file.length, address }, async () => {
    if (!(await room.store.pictures.add(room.id, id, file, uploader)))
      throw new RequestError('pictures_full');
  });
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
  const stored = (await store.pictures.list(id)).find((each) => each.id === picture);
  await serverAct(room, () => {
    checkPass(room.state, pass);
    const decision = deletePicture(
      room.state,
      { seatId: seatOf(pass), picture, uploader: stored?.uploader },
      now(room),
    );
    if (decision.ok && !stored && !Object.hasOwn(room.state.view.library, picture))
      throw new RequestError('not_found');
    return decision;
  });
  if (stored && (await store.pictures.remove(id, picture))) storage.added(room, -stored.bytes);
}
