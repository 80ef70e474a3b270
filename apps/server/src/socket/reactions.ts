import { type Reaction, type ReactionCounts, REACTIONS } from '@plot-armor/protocol';
import type { Bus } from '../cluster/bus';
import { oncePerSecond } from '../rates';
import type { Crowds } from './crowds';

type Add = (roomId: string, counts: ReactionCounts) => void;

export function isReaction(value: unknown): value is Reaction {
  return REACTIONS.includes(value as Reaction);
}

/** Adds counts up by room, and hands each room's sum on at most once a second. */
function merger(flush: Add): Add {
  const sums = new Map<string, ReactionCounts>();
  const touch = oncePerSecond((roomId) => {
    flush(roomId, sums.get(roomId)!);
    sums.delete(roomId);
  });
  return (roomId, counts) => {
    const sum = sums.get(roomId) ?? {};
    for (const name of REACTIONS) if (counts[name]) sum[name] = (sum[name] ?? 0) + counts[name];
    sums.set(roomId, sum);
    touch(roomId);
  };
}

/** Reactions reach everyone in the room on every node. They are never stored. */
export function reactionRelay(crowds: Crowds, bus: Bus): (roomId: string, reaction: Reaction) => void {
  const show = merger((roomId, counts) => crowds.tell(roomId, 'reactions', counts));
  const share = merger((roomId, counts) => bus.post('reacted', { roomId, counts }));
  bus.on('reacted', ({ roomId, counts }) => show(roomId, counts));
  return (roomId, reaction) => {
    show(roomId, { [reaction]: 1 });
    share(roomId, { [reaction]: 1 });
  };
}
