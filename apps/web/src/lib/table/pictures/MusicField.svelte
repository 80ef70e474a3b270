<!-- @component Picks one of the library's tracks. A table that has none never sees it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isMusic } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Select from '$lib/ui/Select.svelte';
  import { shelfOf } from './shelf';

  interface Props {
    value: string | null | undefined;
    /** What picking no track is called. */
    none?: string;
  }

  let { value = $bindable(), none = m.music_none() }: Props = $props();

  const room = getRoom();
  const tracks = $derived(shelfOf(room.view, []).filter(({ id }) => isMusic(id)));
</script>

{#if room.isHost && (tracks.length > 0 || value)}
  <Select
    label={m.music_label()}
    options={[{ value: null, label: none }, ...tracks.map(({ id, name }) => ({ value: id, label: name }))]}
    bind:value={() => value ?? null, (music) => (value = music)}
  />
{/if}
