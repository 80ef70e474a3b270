<!-- @component Lets the GM put a duel, the bracket or the scene on the main stage. -->
<script lang="ts">
  import Radio from '@lucide/svelte/icons/radio';
  import { Sender } from '$lib/room/sender.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  /** `compact` leaves only the icon on a narrow stage. */
  let { choice, label, compact = false }: { choice: string; label: string; compact?: boolean } = $props();

  const { feed } = getStage();
  const sender = new Sender();

  async function show(): Promise<void> {
    const sent = await sender.send(
      choice === 'scene' || choice === 'tournament'
        ? { type: 'stage.show', showing: choice }
        : { type: 'duel.feature', duelId: choice },
    );
    if (sent) feed.picked = null;
  }
</script>

<Button size="sm" variant="gold" {label} busy={sender.busy} onclick={show}>
  <Radio size={16} /><span class={{ compact }}>{label}</span>
</Button>
<Problem text={sender.error} />

<style>
  @container stage (width < 34rem) {
    .compact {
      display: none;
    }
  }
</style>
