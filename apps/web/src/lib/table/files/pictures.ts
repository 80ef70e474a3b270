import type { Result, RoomKey } from '@plot-armor/client';
import { picturePath } from '@plot-armor/protocol';
import type { CharacterFile } from '@plot-armor/protocol/character-file';
import { reject } from '@plot-armor/protocol/file-faults';
import { api } from '$lib/room/api';

/** A room's picture in base64, or undefined if the room has none of that id. */
export async function packPicture(roomId: string, id: string): Promise<string | undefined> {
  const response = await fetch(picturePath(roomId, id));
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`Status ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** A character file's pictures as files, by their ids in it. */
export function unpackPictures({ pictures }: CharacterFile): Map<string, Blob> {
  return new Map(
    pictures.map(({ id, data }, index) => {
      try {
        return [id, new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))])];
      } catch {
        return reject({ code: 'file_bad_picture', where: `pictures.${index}` });
      }
    }),
  );
}

/** Notes each picture's id in this room in `uploaded`, so that a second try sends only the rest. */
export async function uploadPictures(
  key: RoomKey,
  pictures: Map<string, Blob>,
  uploaded: Map<string, string>,
): Promise<Result<null>> {
  for (const [id, file] of pictures) {
    if (uploaded.has(id)) continue;
    const answer = await api.uploadPicture(key, file);
    if (!answer.ok) return answer;
    uploaded.set(id, answer.value.pictureId);
  }
  return { ok: true, value: null };
}
