import type { EventType, TableEvent } from '@plot-armor/referee';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Feed } from '$lib/room/feed.svelte';
import { sound } from './sound.svelte';
import { getGame } from '$lib/room/game';
import type { Cue } from '$lib/ui/synth';

const cues: Partial<Record<EventType, Cue>> = {
  'duel.started': 'alarm',
  'duel.raised': 'alarm',
  'character.entered': 'sting',
};

function cueFor(event: TableEvent): Cue | undefined {
  if (event.type === 'roll.made') return event.successes > 0 ? 'success' : 'failure';
  return event.type === 'duel.ended' && event.winner ? 'fanfare' : cues[event.type];
}

/** Sounds the moments on a feed's stage for as long as the calling component lives. */
export function playCues(feed: () => Feed): void {
  const game = getGame();
  const unlock = (): void => void sound.unlock();
  // The click that led here from another page of the site may still count.
  if (navigator.userActivation?.hasBeenActive) unlock();
  $effect(() => on(window, 'click', unlock, { capture: true }));
  $effect(() => on(window, 'keydown', unlock, { capture: true }));
  $effect(() =>
    feed().on((event) => {
      const cue = game.cues?.[event.type] ?? cueFor(event);
      if (cue && !feed().isElsewhere(event)) sound.play(cue);
    }),
  );
  $effect(() => {
    if (feed().rolling) untrack(() => sound.play('roll'));
  });
}
