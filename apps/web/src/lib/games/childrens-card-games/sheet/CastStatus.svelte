<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import CircleOff from '@lucide/svelte/icons/circle-off';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Skull from '@lucide/svelte/icons/skull';
  import { injuryName, m, severityName } from '@plot-armor/messages';
  import { severities, type Character } from '@plot-armor/referee';
  import Status from '$lib/play/cast/Status.svelte';

  let { character, brief }: { character: Character; brief?: boolean } = $props();

  const { dead, rerolls, injuries, incapacitated } = $derived(character);
  const hurts = $derived(
    severities.flatMap((severity) => {
      const { length } = injuries.filter((injury) => injury.severity === severity);
      return length > 0 ? [`${severityName(severity)}${length > 1 ? ` ×${length}` : ''}`] : [];
    }),
  );
</script>

{#if dead}
  <Status Icon={Skull} text={m.cast_dead()} tone="danger" {brief} />
{:else}
  {#if incapacitated}<Status Icon={CircleOff} text={m.cast_incapacitated()} tone="danger" {brief} />{/if}
  {#if injuries.length > 0}
    <Status
      Icon={Bandage}
      text={hurts.join(' · ')}
      title={injuries.map((injury) => `${injuryName(injury)} ${injury.note}`).join('\n')}
      tone="danger"
      count={injuries.length}
      {brief}
    />
  {/if}
  <Status
    Icon={RotateCw}
    text={m.cast_rerolls_left({ count: rerolls.length })}
    tone={rerolls.length > 0 ? 'success' : 'muted'}
    count={rerolls.length}
    {brief}
  />
{/if}
