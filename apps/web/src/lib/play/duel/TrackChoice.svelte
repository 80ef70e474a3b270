<!-- @component How many boxes a duel has. Null takes the suggestion. -->
<script lang="ts">
  import { m, settingName } from '@plot-armor/messages';
  import { tracks, type Track } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Choice from '$lib/ui/Choice.svelte';
  import { playerCount, suggestedTrack } from './plan';

  /** `forTeams` is the suggestion where a side has several members. */
  let { value = $bindable(), forTeams }: { value: Track | null; forTeams?: Track } = $props();

  const room = getRoom();
  const suggested = $derived(forTeams ?? suggestedTrack(room.view));
  const hint = $derived.by(() => {
    if (forTeams) return m.gm_team_track({ track: forTeams });
    if (suggested < room.view.settings.track) return m.gm_short_track({ count: playerCount(room.view) });
  });
</script>

<Choice
  label={settingName('track')}
  {hint}
  options={tracks.map((length) => ({ value: length, label: `${length}` }))}
  bind:value={() => value ?? suggested, (length) => (value = length)}
/>
