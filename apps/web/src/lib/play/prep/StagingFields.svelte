<!-- @component What an item changes on the stage as it starts. It is folded away until it is used. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { limits, type Character, type Staging } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import type { FaultAt } from '$lib/play/roster/choices';
  import Roster from '$lib/play/roster/Roster.svelte';
  import { getRoom } from '$lib/room/context';
  import PictureField from '$lib/table/pictures/PictureField.svelte';
  import BackdropField from '$lib/table/time/BackdropField.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';

  interface Props {
    staging: Staging;
    among: Character[];
    uploading: boolean;
    fault: FaultAt;
  }

  let { staging = $bindable(), among, uploading = $bindable(), fault }: Props = $props();

  const room = getRoom();
  const npcs = $derived(among.filter(({ id, seatId }) => seatId === null || staging.present?.includes(id)));
  let open = $state(untrack(() => Object.values(staging).some(Boolean)));
</script>

<details bind:open>
  <summary>{m.backdrop_staging()}</summary>
  {#if open}
    <div class="stack">
      {#if !room.picture(staging.picture)}<BackdropField bind:value={staging.backdrop} />{/if}
      <PictureField
        label={m.gm_scene_picture()}
        error={fault('picture')}
        bind:value={() => staging.picture ?? null, (picture) => (staging.picture = picture ?? undefined)}
        bind:busy={uploading}
      />
      <Checkbox
        label={m.backdrop_recast()}
        bind:checked={() => staging.present !== undefined, (on) => (staging.present = on ? [] : undefined)}
      />
      {#if staging.present && npcs.length > 0}
        <Roster
          label={m.prep_present()}
          among={npcs}
          max={limits.knockout}
          error={fault('present')}
          bind:value={staging.present}
        />
      {/if}
    </div>
  {/if}
</details>

<style>
  summary {
    padding-block: var(--space-1);
    cursor: pointer;
  }
</style>
