// A share key opens the public events of one finished duel or episode. It says which stretch of the log that is, and
// is signed with the watch key's salt, so nothing about it is stored and replacing the watch key ends it.
import type { ShareBody, SharedAnswer } from '@plot-armor/protocol';
import { backdropTypes, duelReplayLog, runningDuels, spectator, type TableEvent } from '@plot-armor/referee';
import { earlierView, type SharedReplay, shareReplay } from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { act } from './act';
import { checkPass, idFrom, mac, type Pass, sameSecret, seatOf } from './keys';
import { now } from './lifecycle';
import { type LogSource, type Page, readPage } from './log';
import { findEpisodes, viewAfter } from './past';
import type { Room } from './room';

/** The events between `after` and `before`, both left out. */
export interface Share {
  kind: 'duel' | 'episode';
  after: number;
  before: number;
}

function keyOf({ record, state }: Room, { kind, after, before }: Share): string {
  // Letters and digits alone, as the page drops any punctuation that follows a pasted link.
  const scope = `${kind}x${after}x${before}`;
  return `${scope}x${mac(record, `share:${state.keys.watch}:${scope}`).slice(0, 32)}`;
}

/** Only the routes that call this take a share key. To all others it is a wrong key. */
export function checkShareKey(room: Room, key: string): { pass: Pass; share: Share } {
  const [kind, after, before] = key.split('x');
  const share: Share = {
    kind: kind === 'duel' ? kind : 'episode',
    after: Number(after),
    before: Number(before),
  };
  if (!sameSecret(key, keyOf(room, share))) throw new RequestError('wrong_key');
  return { pass: { seatId: null, proof: room.state.keys.watch }, share };
}

async function findDuel(source: LogSource, seq: number): Promise<[Share, SharedReplay]> {
  if (runningDuels(source.state.view).some((duel) => duel.seq === seq))
    throw new RequestError('not_finished');
  const ends = await readPage(source, spectator, {
    after: seq,
    limit: Infinity,
    types: new Set(['duel.ended']),
    keep: (event) => event.type === 'duel.ended' && event.startedAt === seq,
  });
  const end = ends.find(({ struck }) => !struck);
  if (end?.type !== 'duel.ended') throw new RequestError({ code: 'not_found' });
  return [
    { kind: 'duel', after: seq - 1, before: end.seq + 1 },
    { startedAt: seq, duelists: end.duelists },
  ];
}

async function findEpisode(
  source: LogSource,
  numbers: { story: number; episode: number },
): Promise<[Share, SharedReplay]> {
  const { after, before } = (await findEpisodes(source, numbers)).at(-1)!;
  if (before === undefined) throw new RequestError('not_finished');
  return [{ kind: 'episode', after, before }, numbers];
}

/** Gives the key, and tells the table the first time that this seat asks for it. */
export async function makeShareKey(
  source: LogSource,
  { room, pass, address }: { room: Room; pass: Pass; address: string },
  body: ShareBody,
): Promise<string> {
  const by = seatOf(pass);
  const [share, replay] = await ('seq' in body ? findDuel(source, body.seq) : findEpisode(source, body));
  const key = keyOf(room, share);
  await act(room, {
    id: idFrom(room.record, `share:${by}:${key}`),
    judge() {
      checkPass(room.state, pass);
      return shareReplay(room.state, { by, ...replay }, now(room));
    },
    checkSpace: (bytes) => room.storage.admitCommand(room, { bytes, address }),
    sender: () => by,
  });
  return key;
}

/** A duel's start, and the teams that may follow it. */
function openingOf(source: LogSource, { after }: Share): Promise<TableEvent[]> {
  return readPage(source, spectator, { after, before: after + 3, limit: 2 });
}

/** Narrows a page of the log to what the key opens. That leaves out the duels that ran beside a shared one. */
export async function withinShare(source: LogSource, share: Share, page: Page): Promise<Page> {
  const [started] = share.kind === 'duel' ? await openingOf(source, share) : [];
  const isShared = ({ inDuel }: TableEvent): boolean =>
    started?.type !== 'duel.started' || inDuel === undefined || inDuel === started.duelId;
  return {
    ...page,
    after: Math.max(page.after ?? 0, share.after),
    before: Math.min(page.before ?? Infinity, share.before),
    keep: (event) => isShared(event) && (page.keep?.(event) ?? true),
  };
}

/** The public table from which the replay starts. Of today it knows only what has been hidden, and how to show it. */
export async function openShare(room: Room, source: LogSource, share: Share): Promise<SharedAnswer> {
  const { after, before } = share;
  const { state } = source;
  // Only the room's first event says which game it plays.
  const then = await viewAfter(room, source, Math.max(after, 1));
  const view = earlierView(then, { ...state, view: { ...then, settings: state.view.settings } }, spectator);
  if (share.kind === 'episode') {
    const numbers = { story: then.time.story.number, episode: then.time.episode.number };
    return { after, before, view, episode: (await findEpisodes(source, numbers)).at(-1)! };
  }
  const backdrop = { before: after + 1, limit: Infinity, types: new Set(backdropTypes) };
  const log = [...(await readPage(source, spectator, backdrop)), ...(await openingOf(source, share))];
  const start = duelReplayLog(view, log, after + 1)?.start;
  if (!start) throw new RequestError({ code: 'not_found' });
  return { after, before, view: { ...start, time: view.time } };
}
