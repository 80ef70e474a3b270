import { picturePath } from '@plot-armor/protocol';
import { musicOf, type View } from '@plot-armor/referee';
import { onDestroy } from 'svelte';
import { fetchCode, network } from '$lib/ui/fetch-code.svelte';
import { recall, remember } from '$lib/ui/storage';
import type { MusicPlayer } from './player';

let level = $state(recall<number>('music-volume') ?? 0.6);
/** A page has one player, which is made when there is first something to hear. */
let player = $state.raw<MusicPlayer>();

/** A preview shows a second stage, and the music goes on when that one closes. */
let stages = 0;

/** This person's own, from 0 to 1. */
export const volume = {
  get level(): number {
    return level;
  },
  set level(now: number) {
    level = now;
    remember('music-volume', now);
  },
  /** The control is offered only once this page has played something. */
  get offered(): boolean {
    return player !== undefined;
  },
};

/** Plays a view's music while `isHeard` says so. Call it while a component starts. */
export function playMusic(source: () => { roomId: string; view: View }, isHeard: () => boolean): void {
  const address = $derived.by(() => {
    const { roomId, view } = source();
    const music = isHeard() ? musicOf(view) : null;
    return music && picturePath(roomId, music);
  });

  $effect(() => {
    if (address && !player)
      fetchCode(() => import('./player')).then(
        ({ MusicPlayer }) => (player ??= new MusicPlayer()),
        console.error,
      );
  });
  // A track that failed while the server was away is asked for again when it is back.
  $effect(() => {
    if (!address || !network.down) player?.play(address);
  });
  $effect(() => {
    if (player) player.volume = level;
  });
  stages++;
  onDestroy(() => {
    if (--stages === 0) player?.play(null);
  });
}
