import { Connection, type RoomKey } from '@plot-armor/client';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { version } from '$app/environment';
import { network } from '$lib/ui/fetch-code.svelte';
import { language } from '$lib/ui/language.svelte';
import { thisBrowser } from '$lib/ui/tab';
import { setRoom } from './context';
import { Room } from './room.svelte';

/** Connects for as long as the calling component lives, and puts the room in its context. */
export function openRoom(key: RoomKey): Room {
  const connection = new Connection({
    ...key,
    browser: thisBrowser(),
    build: import.meta.env.DEV ? undefined : version,
  });
  const room = new Room(key, connection);
  const reconnect = (): void => untrack(() => connection.reconnect());
  setRoom(room);

  $effect(() => {
    const stops = [
      on(window, 'online', reconnect),
      on(window, 'offline', reconnect),
      on(document, 'visibilitychange', () => {
        // A phone that slept holds a dead link that still looks open.
        const doubtful = room.link.status !== 'online' || matchMedia('(pointer: coarse)').matches;
        if (!document.hidden && doubtful) reconnect();
      }),
      () => connection.close(),
    ];
    return () => stops.forEach((stop) => stop());
  });

  const offline = $derived(room.link.status === 'offline');
  $effect(() => {
    network.down = offline;
    return () => (network.down = false);
  });

  // The server words refusals in the language of the handshake.
  let spoken = language.current;
  $effect(() => {
    if (language.current !== spoken) reconnect();
    spoken = language.current;
  });

  return room;
}
