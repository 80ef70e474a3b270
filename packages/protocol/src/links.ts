import { overlayQuery, type OverlayOptions } from './overlay';

interface SeatKey {
  roomId: string;
  token: string;
}

/** The pages' addresses. Keys go after the `#`, which browsers never send to a server. */
export const links = {
  invite: (origin: string, roomId: string, invite: string): string =>
    `${origin}/r/${roomId}#invite=${invite}`,
  seat: (origin: string, roomId: string, token: string): string => `${origin}/r/${roomId}#token=${token}`,
  /** It gives a browser all of these seats. */
  tables: (origin: string, seats: SeatKey[]): string =>
    `${origin}/tables#seats=${seats.map(({ roomId, token }) => roomId + token).join('')}`,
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

const ROOM_ID_LENGTH = 16;
const SEAT_IN_LINK = /.{56}/g;

/** Reads what follows `seats=` in the link to all of a browser's tables. `isCut` says that its last seat is not whole. */
export function seatsInLink(text: string): { keys: SeatKey[]; isCut: boolean } {
  const keys = [...new Set(text.match(SEAT_IN_LINK))].map((seat) => ({
    roomId: seat.slice(0, ROOM_ID_LENGTH),
    token: seat.slice(ROOM_ID_LENGTH),
  }));
  return { keys, isCut: text.replace(SEAT_IN_LINK, '') !== '' };
}

/** Whether a link's key opens one replay, and not the table. */
export function isShareKey(key: string): boolean {
  return /^(duel|episode)x/.test(key);
}

export function picturePath(roomId: string, pictureId: string): string {
  return `/api/rooms/${encodeURIComponent(roomId)}/pictures/${encodeURIComponent(pictureId)}`;
}
