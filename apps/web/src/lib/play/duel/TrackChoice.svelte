<!-- @component How many boxes a duel has. Null takes the suggestion. -->
<script lang="ts">
  import { m, settingName } from '@plot-armor/messages';
  import { tracks, type Track } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Choice from '$lib/ui/Choice.svelte';
  import { playerCount, suggestedTrack } from './plan';

  let { value = $bindable() }: { value: Track | null } = $props();

  const room = getRoom();
  const suggested = $derived(suggestedTrack(room.view));
</script>

<Choice
  label={settingName('track')}
  hint={suggested < room.view.settings.track
    ? m.gm_short_track({ count: playerCount(room.view) })
    : undefined}
  options={tracks.map((length) => ({ value: length, label: `${length}` }))}
  bind:value={() => value ?? suggested, (length) => (value = length)}
/>
