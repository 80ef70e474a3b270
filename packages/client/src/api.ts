import { getLocale, type Locale } from '@plot-armor/messages';
import type * as wire from '@plot-armor/protocol';
import { LIMITS } from '@plot-armor/protocol';
import type { LoadAnswer, LoadQuery, NextTableBody } from '@plot-armor/protocol/adventures';
import { fromWire, type WireEvent, wireTypes } from '@plot-armor/referee';
import { ownProblem } from './problems';

/** `status` is 0 when the server could not be reached. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; status: number; error: wire.Problem };

export interface ApiOptions {
  /** The server's address. A page leaves it out. */
  url?: string;
  /** The language of error messages. The page's own, if left out. */
  locale?: Locale;
}

export interface RoomKey {
  roomId: string;
  /** A seat's token, or the watch key. */
  token: string;
}

export type DownloadName = 'export' | 'log.md' | 'log.html' | 'adventure';
export type DownloadQuery = wire.LogFileQuery & { parts?: string; include?: string; exclude?: string };

export interface Call {
  method?: string;
  /** Sent as the bearer: a seat's token, the watch key, or the password for making rooms. */
  token?: string;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
}

function searchOf(query: Call['query'] = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

/** The HTTP routes. No call throws: a failure is a result with a message to show. */
export class Api {
  readonly #url: string;
  readonly #locale?: Locale;

  constructor({ url = '', locale }: ApiOptions = {}) {
    this.#url = url;
    this.#locale = locale;
  }

  server(): Promise<Result<wire.ServerAnswer>> {
    return this.call('/api/server');
  }

  createRoom(body: wire.NewRoomBody, password?: string): Promise<Result<wire.RoomAnswer>> {
    return this.call('/api/rooms', { method: 'POST', token: password, body });
  }

  /** A duel against the server, in a room of its own. */
  startPractice(body: wire.NewPracticeBody, password?: string): Promise<Result<wire.PracticeAnswer>> {
    return this.call('/api/practice', { method: 'POST', token: password, body });
  }

  /** What an invite shows before its holder sits down. */
  invite(roomId: string, invite: string): Promise<Result<wire.InviteAnswer>> {
    return this.#inRoom({ roomId, token: invite }, '/invite');
  }

  takeSeat(roomId: string, body: wire.NewSeatBody): Promise<Result<wire.SeatAnswer>> {
    return this.#inRoom({ roomId, token: '' }, '/seats', { method: 'POST', body });
  }

  /** Whose move it is, and how many lines have come after that event. */
  news(key: RoomKey, after?: number): Promise<Result<wire.NewsAnswer>> {
    return this.#inRoom(key, '/news', { query: { after } });
  }

  /** The seats that this browser's cookies hold. */
  keptTables(): Promise<Result<wire.TablesAnswer>> {
    return this.call('/api/tables');
  }

  keepTable({ roomId, token }: RoomKey): Promise<Result<null>> {
    return this.call(`/api/tables/${encodeURIComponent(roomId)}`, { method: 'PUT', token });
  }

  dropTable(roomId: string): Promise<Result<null>> {
    return this.call(`/api/tables/${encodeURIComponent(roomId)}`, { method: 'DELETE' });
  }

  pushKey(): Promise<Result<wire.PushAnswer>> {
    return this.call('/api/push');
  }

  /** Asks for this seat's pushes on a device, in this client's language. */
  startPush(key: RoomKey, body: wire.PushBody): Promise<Result<null>> {
    return this.#inRoom(key, '/push', { method: 'PUT', body });
  }

  stopPush(key: RoomKey, endpoint: string): Promise<Result<null>> {
    return this.#inRoom(key, '/push', { method: 'DELETE', body: { endpoint } });
  }

  view(key: RoomKey, query: { as?: string } = {}): Promise<Result<wire.ViewAnswer>> {
    return this.#inRoom(key, '/view', { query });
  }

  log(key: RoomKey, query: wire.LogQuery = {}): Promise<Result<wire.LogAnswer>> {
    const types = query.types?.split(',').flatMap(wireTypes).join();
    return this.#events(key, '/log', { ...query, types });
  }

  /** Every page of the log from `after` on. */
  async wholeLog(key: RoomKey, query: Omit<wire.LogQuery, 'limit'> = {}): Promise<Result<wire.LogAnswer>> {
    const events: wire.LogAnswer['events'] = [];
    for (;;) {
      const page = await this.log(key, { ...query, after: events.at(-1)?.seq ?? query.after ?? 0 });
      if (!page.ok) return page;
      events.push(...page.value.events);
      if (page.value.events.length < LIMITS.logPage) return { ok: true, value: { events } };
    }
  }

  /** The events whose words hold `q`, newest first. The next page is before the last one's `seq`. */
  search(key: RoomKey, query: wire.SearchQuery): Promise<Result<wire.LogAnswer>> {
    return this.#events(key, '/search', query);
  }

  /** A key that opens the replay of one finished duel or episode. */
  share(key: RoomKey, body: wire.ShareBody): Promise<Result<wire.ShareAnswer>> {
    return this.#inRoom(key, '/shares', { method: 'POST', body });
  }

  /** What a share key opens. `log` reads its events. */
  shared(key: RoomKey): Promise<Result<wire.SharedAnswer>> {
    return this.#inRoom(key, '/shared');
  }

  /** For the GM: the events that `action.undo` would strike next, in the room or in one duel. */
  undoable(key: RoomKey, duelId?: string): Promise<Result<wire.LogAnswer>> {
    return this.#events(key, '/undo', { duelId });
  }

  links(key: RoomKey): Promise<Result<wire.LinksAnswer>> {
    return this.#inRoom(key, '/links');
  }

  /** A new token for a seat. The old one stops working. */
  relinkSeat(key: RoomKey, seatId: string): Promise<Result<wire.SeatAnswer>> {
    return this.#inRoom(key, `/seats/${encodeURIComponent(seatId)}/link`, { method: 'POST' });
  }

  deleteRoom(key: RoomKey): Promise<Result<null>> {
    return this.#inRoom(key, '', { method: 'DELETE' });
  }

  /** The pictures that a seat has uploaded or been shown. */
  pictures(key: RoomKey): Promise<Result<wire.PicturesAnswer>> {
    return this.#inRoom(key, '/pictures');
  }

  deletePicture(key: RoomKey, pictureId: string): Promise<Result<null>> {
    return this.#inRoom(key, `/pictures/${encodeURIComponent(pictureId)}`, { method: 'DELETE' });
  }

  /** `onProgress` gets the share that has been sent, from 0 to 1. With a `name`, it goes in the library. */
  async uploadPicture(
    { roomId, token }: RoomKey,
    file: Blob,
    onProgress?: (share: number) => void,
    name?: string,
  ): Promise<Result<wire.PictureAnswer>> {
    if (file.size <= LIMITS.pictureBytes)
      return this.upload(`/api/rooms/${roomId}/pictures${searchOf({ name })}`, file, { token, onProgress });
    return { ok: false, status: 413, error: ownProblem('picture_too_large', this.#locale) };
  }

  /** For the GM or the host. The track goes in the library under `name`. */
  async uploadMusic(
    { roomId, token }: RoomKey,
    file: Blob,
    onProgress?: (share: number) => void,
    name?: string,
  ): Promise<Result<wire.MusicAnswer>> {
    if (file.size <= LIMITS.pictureBytes)
      return this.upload(`/api/rooms/${roomId}/music${searchOf({ name })}`, file, { token, onProgress });
    return { ok: false, status: 413, error: ownProblem('music_too_large', this.#locale) };
  }

  importRoom(
    file: Blob,
    password?: string,
    onProgress?: (share: number) => void,
  ): Promise<Result<wire.ImportAnswer>> {
    return this.upload('/api/rooms/import', file, { token: password, onProgress });
  }

  loadAdventure(
    { roomId, token }: RoomKey,
    file: Blob,
    query?: LoadQuery,
    onProgress?: (share: number) => void,
  ): Promise<Result<LoadAnswer>> {
    return this.upload(`/api/rooms/${roomId}/adventure${searchOf(query)}`, file, { token, onProgress });
  }

  /** A new room with the chosen parts of this one. */
  nextTable(key: RoomKey, body: NextTableBody): Promise<Result<wire.ImportAnswer>> {
    return this.#inRoom(key, '/next', { method: 'POST', body });
  }

  /** The room as one file, its log, or its adventure. `onProgress` gets the bytes that have come so far. */
  async download(
    { roomId, token }: RoomKey,
    file: DownloadName,
    { query, onProgress }: { query?: DownloadQuery; onProgress?: (bytes: number) => void } = {},
  ): Promise<Result<Blob>> {
    try {
      const path = `/api/rooms/${encodeURIComponent(roomId)}/${file}${searchOf(query)}`;
      const response = await fetch(this.#url + path, { headers: this.#headers(token, undefined) });
      if (!response.ok || !response.body) return this.#result(response.status, await response.json());
      let bytes = 0;
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          onProgress?.((bytes += chunk.length));
          controller.enqueue(chunk);
        },
      });
      const counted = new Response(response.body.pipeThrough(counter), { headers: response.headers });
      return { ok: true, value: await counted.blob() };
    } catch {
      return this.#result(0, null);
    }
  }

  /** Posts a file as it is. Browsers only: `fetch` cannot report an upload's progress on plain http. */
  upload<Value>(
    path: string,
    file: Blob,
    {
      token,
      onProgress,
      type = 'application/octet-stream',
    }: { token?: string; onProgress?: (share: number) => void; type?: string },
  ): Promise<Result<Value>> {
    const request = new XMLHttpRequest();
    request.open('POST', this.#url + path);
    request.responseType = 'json';
    for (const header of Object.entries(this.#headers(token, type))) request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    return new Promise((resolve) => {
      request.onloadend = () => resolve(this.#result(request.status, request.response));
      request.send(file);
    });
  }

  async call<Value>(path: string, { method, token, query, body }: Call = {}): Promise<Result<Value>> {
    let status = 0;
    try {
      const headers = this.#headers(token, body === undefined ? undefined : 'application/json');
      const response = await fetch(this.#url + path + searchOf(query), {
        method,
        headers,
        body: JSON.stringify(body),
      });
      status = response.status;
      return this.#result(status, status === 204 ? null : await response.json());
    } catch {
      return this.#result(status < 300 ? 0 : status, null);
    }
  }

  async #events(key: RoomKey, path: string, query: Call['query']): Promise<Result<wire.LogAnswer>> {
    const page = await this.#inRoom<wire.LogAnswer<WireEvent>>(key, path, { query });
    return page.ok ? { ok: true, value: { events: page.value.events.map(fromWire) } } : page;
  }

  #inRoom<Value>({ roomId, token }: RoomKey, path: string, call: Call = {}): Promise<Result<Value>> {
    return this.call(`/api/rooms/${encodeURIComponent(roomId)}${path}`, { ...call, token });
  }

  #headers(token: string | undefined, type: string | undefined): Record<string, string> {
    return {
      'accept-language': this.#locale ?? getLocale(),
      ...(token && { authorization: `Bearer ${encodeURIComponent(token)}` }),
      ...(type && { 'content-type': type }),
    };
  }

  /** An answer with no error in it comes from a proxy, not from the table's server. */
  #result<Value>(status: number, body: unknown): Result<Value> {
    if (status >= 200 && status < 300) return { ok: true, value: body as Value };
    const error = (body as { error?: wire.Problem } | null)?.error;
    return {
      ok: false,
      status,
      error: error ?? ownProblem(status === 413 ? 'too_large' : 'offline', this.#locale),
    };
  }
}
