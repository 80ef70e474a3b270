<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { limits, type Character } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import type { FaultAt } from '$lib/play/roster/choices';
  import Roster from '$lib/play/roster/Roster.svelte';
  import MusicField from '$lib/table/pictures/MusicField.svelte';
  import PictureField from '$lib/table/pictures/PictureField.svelte';
  import BackdropField from '$lib/table/time/BackdropField.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { ScenePlan } from './item-form';

  interface Props {
    plan: ScenePlan;
    among: Character[];
    uploading: boolean;
    fault: FaultAt;
  }

  let { plan = $bindable(), among, uploading = $bindable(), fault }: Props = $props();
</script>

{#snippet title()}
  <TextField label={m.gm_title()} name="prep-title" error={fault('title')} bind:value={plan.title} />
{/snippet}

{#snippet narration()}
  <TextArea
    label={m.prep_narration()}
    name="prep-narration"
    rows={3}
    placeholder={m.prep_narration_example()}
    error={fault('narration')}
    bind:value={plan.narration}
  />
{/snippet}

{#snippet present()}
  {#if among.length > 0}
    <Roster
      label={m.prep_present()}
      {among}
      max={limits.knockout}
      error={fault('present')}
      bind:value={plan.present}
    />
  {/if}
{/snippet}

{#snippet backdrop()}
  {#if !plan.picture}<BackdropField title={plan.title} bind:value={plan.backdrop} />{/if}
{/snippet}

{#snippet picture()}
  <PictureField
    label={m.gm_scene_picture()}
    error={fault('picture')}
    bind:value={plan.picture}
    bind:busy={uploading}
  />
{/snippet}

{#snippet music()}<MusicField bind:value={plan.music} />{/snippet}

{#each Object.values( { title, narration, present, backdrop, picture, music } satisfies Record<keyof ScenePlan, Snippet> ) as field (field)}
  {@render field()}
{/each}
