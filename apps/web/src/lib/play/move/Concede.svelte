<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  let { character }: { character: Character } = $props();

  const sender = new Sender();
  /** Held from the moment of asking, as the panel may turn to another character meanwhile. */
  let asked = $state.raw<Character | null>(null);
</script>

<Button variant="ghost" size="sm" label={m.stage_concede()} onclick={() => (asked = character)}>
  <Flag size={16} /><span>{m.stage_concede()}</span>
</Button>

{#if asked}
  {const characterId = $derived(asked.id)}
  <Confirm
    title={m.stage_concede()}
    description={m.stage_concede_text(asked)}
    action={m.stage_concede()}
    danger
    busy={sender.busy}
    error={sender.error}
    onconfirm={async () => (await sender.send({ type: 'duel.concede', characterId })) !== null}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  @media (width < 40rem) {
    span {
      display: none;
    }
  }
</style>
