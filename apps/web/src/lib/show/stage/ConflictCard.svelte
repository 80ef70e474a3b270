<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import type { Conflict } from '@plot-armor/referee';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Stakes from './Stakes.svelte';
  import WagerCard from './WagerCard.svelte';

  let { conflict, slim = false }: { conflict: Conflict; slim?: boolean } = $props();

  const stage = getStage();
</script>

<WagerCard title={m.stage_conflict({ name: stage.name(conflict.characterId) })} {slim}>
  {#snippet actions()}
    {#if conflict.stat}<span class="badge">{statName(conflict.stat, stage.view.settings)}</span>{/if}
    {#if stage.room?.isDirector}<Lazy
        load={() => import('$lib/play/conflicts/ConflictActions.svelte')}
        props={{ conflict }}
      />{/if}
  {/snippet}
  <Stakes
    wager={conflict}
    labels={[m.stage_if_won(), m.stage_if_lost()]}
    --win="var(--success)"
    --lose="var(--danger)"
  />
</WagerCard>
