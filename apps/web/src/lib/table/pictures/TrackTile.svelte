<!-- @component A track's place on the library's shelf, which starts or stops it for the whole table. -->
<script lang="ts">
  import Music from '@lucide/svelte/icons/music';
  import { m } from '@plot-armor/messages';
  import { musicOf } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { id, name }: { id: string; name: string } = $props();

  const room = getRoom();
  const sender = new Sender();
  const playing = $derived(musicOf(room.view) === id);
</script>

<div class={{ playing }}>
  <Music size={28} />
  <Button
    size="sm"
    variant={playing ? 'gold' : 'secondary'}
    label={(playing ? m.music_stop_named : m.music_play_named)({ name })}
    busy={sender.busy}
    onclick={() => sender.send({ type: 'music.play', music: playing ? null : id })}
  >
    {playing ? m.music_stop() : m.music_play()}
  </Button>
</div>
<Problem text={sender.error} />

<style>
  div {
    display: grid;
    place-items: center;
    align-content: center;
    gap: var(--space-2);
    aspect-ratio: 4 / 3;
    margin-bottom: var(--space-1);
    background: var(--sunken);
  }

  .playing {
    color: var(--gold);
  }
</style>
