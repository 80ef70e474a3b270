import type { Result, RoomKey } from '@plot-armor/client';
import { m } from '@plot-armor/messages';
import { LIMITS, type MusicAnswer, type PictureAnswer } from '@plot-armor/protocol';
import { api } from '$lib/room/api';

export const ACCEPTED = 'image/png,image/jpeg,image/webp,image/gif';

export const formatsText = (): string => m.pictures_formats({ file: LIMITS.pictureBytes / 1e6 });

const nameOf = (file: File): string => file.name.replace(/\.\w+$/, '');

/** Uploads a file into the library, under its name without the ending. */
export function upload(
  key: RoomKey,
  file: File,
  onProgress: (share: number) => void,
): Promise<Result<PictureAnswer>> {
  return api.uploadPicture(key, file, onProgress, nameOf(file));
}

export const ACCEPTED_MUSIC = '.mp3,.m4a,.flac,.wav,audio/mpeg,audio/mp4,audio/flac,audio/wav';

export const musicFormatsText = (): string => m.music_formats({ file: LIMITS.pictureBytes / 1e6 });

/** Whatever the browser does not take for a picture goes as a track, and the server says if it is none. */
export function uploadAny(
  key: RoomKey,
  file: File,
  onProgress: (share: number) => void,
): Promise<Result<PictureAnswer | MusicAnswer>> {
  if (file.type.startsWith('image/')) return upload(key, file, onProgress);
  return api.uploadMusic(key, file, onProgress, nameOf(file));
}
