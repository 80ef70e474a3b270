import type { EventType, TableEvent } from '@plot-armor/referee';
import { untrack } from 'svelte';
import type { Feed } from '$lib/room/feed.svelte';
import { sound } from './sound.svelte';
import type { Cue } from './synth';

const cues: Partial<Record<EventType, Cue>> = {
  'duel.started': 'alarm',
  'duel.raised': 'alarm',
  'card.played': 'card',
  'trap.set': 'card',
  'trap.flipped': 'trap',
};

function cueFor(event: TableEvent): Cue | undefined {
  if (event.type === 'roll.made') return event.successes > 0 ? 'success' : 'failure';
  return event.type === 'duel.ended' && event.winner ? 'fanfare' : cues[event.type];
}

/** Sounds a feed's public moments for as long as the calling component lives. */
export function playCues(feed: () => Feed): void {
  $effect(() =>
    feed().on((event) => {
      const cue = cueFor(event);
      if (cue) sound.play(cue);
    }),
  );
  $effect(() => {
    if (feed().rolling) untrack(() => sound.play('roll'));
  });
}
