<!-- @component A handout held up for everyone to read. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';
  import HeldPage from './HeldPage.svelte';
  import HandoutBody from '$lib/table/handouts/HandoutBody.svelte';
  import Button from '$lib/ui/Button.svelte';

  let { handout, onclose }: { handout: Handout; onclose: () => void } = $props();

  const stage = getStage();
</script>

<HeldPage title={handout.title}>
  {#snippet actions()}
    {#if !stage.overlay}
      <Button variant="ghost" size="sm" label={m.common_close()} onclick={onclose}><X size={18} /></Button>
    {/if}
  {/snippet}
  <HandoutBody title={handout.title} text={handout.text} src={stage.picture(handout.picture)} />
</HeldPage>
