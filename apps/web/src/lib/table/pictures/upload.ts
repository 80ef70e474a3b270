import type { Result, RoomKey } from '@plot-armor/client';
import { m } from '@plot-armor/messages';
import { LIMITS, type PictureAnswer } from '@plot-armor/protocol';
import { api } from '$lib/room/api';

export const ACCEPTED = 'image/png,image/jpeg,image/webp,image/gif';

export const formatsText = (): string => m.pictures_formats({ file: LIMITS.pictureBytes / 1e6 });

/** Uploads a file into the library, under its name without the ending. */
export function upload(
  key: RoomKey,
  file: File,
  onProgress: (share: number) => void,
): Promise<Result<PictureAnswer>> {
  return api.uploadPicture(key, file, onProgress, file.name.replace(/\.\w+$/, ''));
}
