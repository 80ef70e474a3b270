import { type Episode, episodesOf, spectator, type View } from '@plot-armor/referee';
import { advancing, emptyState, type State } from '@plot-armor/referee/server';
import pLimit from 'p-limit';
import { RequestError } from '../request-error';
import { pacer, perKey } from '../turns';
import { type LogSource, readPage, walkLog } from './log';
import type { Room } from './room';

const STARTS_KEPT = 3;
const FOLDS_AT_ONCE = 2;

/** The episodes of a story, or one of them, oldest first. The story is the current one unless named. */
export async function findEpisodes(
  source: LogSource,
  { story = source.state.view.time.story.number, episode }: { story?: number; episode?: number },
): Promise<Episode[]> {
  const ended = await readPage(source, spectator, {
    limit: Infinity,
    types: new Set(['episode.ended']),
  });
  const episodes = episodesOf(source.state.view, ended).filter(
    (each) => each.story === story && each.episode === (episode ?? each.episode),
  );
  if (episodes.length === 0) throw new RequestError({ code: 'not_found' });
  return episodes;
}

/** The states that were last asked for, newest first. They go when their room leaves memory. */
const kept = new WeakMap<Room, State[]>();
const inTurn = perKey(1);
const inAll = pLimit(FOLDS_AT_ONCE);

async function foldOn(source: LogSource, from: State, seq: number): Promise<State> {
  let state = from;
  for await (const entries of walkLog(source, { after: from.seq, before: seq + 1 })) {
    const makeWay = pacer();
    for (state of advancing(state, entries)) await makeWay();
  }
  return state;
}

/**
 * The server's view after an earlier event, secrets and all. The log is folded outside the room's queue, a few
 * milliseconds at a time, and once for all who ask together.
 */
export function viewAfter(room: Room, source: LogSource, seq: number): Promise<View> {
  return inTurn(room.id, async () => {
    const known = kept.get(room) ?? [];
    const [nearest = emptyState] = known.filter((each) => each.seq <= seq).sort((a, b) => b.seq - a.seq);
    const state = nearest.seq === seq ? nearest : await inAll(() => foldOn(source, nearest, seq));
    kept.set(room, [state, ...known.filter((each) => each !== state)].slice(0, STARTS_KEPT));
    return state.view;
  });
}
