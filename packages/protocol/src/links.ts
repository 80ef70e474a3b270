import { overlayQuery, type OverlayOptions } from './overlay';

/** The pages' addresses. Keys go after the `#`, which browsers never send to a server. */
export const links = {
  invite: (origin: string, roomId: string, invite: string): string =>
    `${origin}/r/${roomId}#invite=${invite}`,
  seat: (origin: string, roomId: string, token: string): string => `${origin}/r/${roomId}#token=${token}`,
  watch: (origin: string, roomId: string, key: string): string => `${origin}/r/${roomId}/watch#key=${key}`,
  overlay: (
    origin: string,
    roomId: string,
    key: string,
    language?: string,
    options?: OverlayOptions,
  ): string => `${origin}/r/${roomId}/overlay${overlayQuery(language, options)}#key=${key}`,
  /** Without a key, these three open only in a browser that has a seat. The replays also take a share key. `seq` is the duel's first event. */
  replay: (origin: string, roomId: string, seq: number, key?: string | null): string =>
    `${origin}/r/${roomId}/replay/${seq}${key ? `#key=${key}` : ''}`,
  episode: (
    origin: string,
    roomId: string,
    of: { story: number; episode: number },
    key?: string | null,
  ): string => `${origin}/r/${roomId}/episode/${of.story}/${of.episode}${key ? `#key=${key}` : ''}`,
  dice: (origin: string, roomId: string, key?: string | null): string =>
    `${origin}/r/${roomId}/dice${key ? `#key=${key}` : ''}`,
};

/** Whether a link's key opens one replay, and not the table. */
export function isShareKey(key: string): boolean {
  return /^(duel|episode)x/.test(key);
}

export function picturePath(roomId: string, pictureId: string): string {
  return `/api/rooms/${encodeURIComponent(roomId)}/pictures/${encodeURIComponent(pictureId)}`;
}
