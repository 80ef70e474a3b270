<!-- @component Stands in for a page: it holds the context, and runs `start` as a starting component would. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { setRoom } from '$lib/room/context';
  import { setGame, type Game } from '$lib/room/game';
  import type { Room } from '$lib/room/room.svelte';

  interface Props {
    room: Room;
    game: Game;
    start?: () => void;
    Shown?: Component;
    props?: object;
  }

  let { room, game, start, Shown, props }: Props = $props();

  untrack(() => {
    setRoom(room);
    setGame(game);
    start?.();
  });
</script>

<Shown {...props} />
