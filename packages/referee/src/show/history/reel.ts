import { evolve } from '../../engine/evolve';
import type { EventOf, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import { emptyView, type View } from '../../view';

/** A duel as it can be folded again. */
export interface Reel {
  /** The table just before the duel. */
  start: View;
  /** From `duel.started` up to `duel.ended`, or to the present while it runs. Nothing here was undone. */
  events: TableEvent[];
}

/** What a reel needs from before its duel, because today's view no longer tells how things stood. */
export const backdropTypes: readonly EventType[] = [
  'settings.changed',
  ...Object.values(gameRules).flatMap((game) => game.backdropTypes ?? []),
];

/**
 * Cuts the duel that starts at `seq` out of a viewer's log, or gives null where there is none. Names and faces of
 * bystanders come from today's view.
 */
export function reelOf(today: View, log: TableEvent[], seq: number): Reel | null {
  const standing = log.filter((event) => !event.struck);
  const started = standing.find(
    (event): event is EventOf<'duel.started'> => event.seq === seq && event.type === 'duel.started',
  );
  if (!started) return null;
  const ended = standing.find((event) => event.seq > seq && event.type === 'duel.ended');
  const then = standing
    .filter((event) => event.seq < seq && backdropTypes.some((type) => type === event.type))
    .reduce(evolve, emptyView);
  const { tvEdit, winChance } = today.settings;
  return {
    start: {
      ...then,
      room: today.room,
      gm: today.gm,
      seats: today.seats,
      settings: { ...then.settings, tvEdit, winChance },

      characters: { ...today.characters, ...Object.fromEntries(started.cast.map((one) => [one.id, one])) },
    },
    events: standing.filter((event) => event.seq >= seq && event.seq <= (ended?.seq ?? Infinity)),
  };
}
