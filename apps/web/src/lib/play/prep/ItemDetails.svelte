<!-- @component What an item holds, for the GM to read before or after it runs. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { castOfPlan, isSceneUsed, type Prepared } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Landscape from '$lib/ui/art/Landscape.svelte';
  import { castText, planText, sidesText } from './words';

  let { item }: { item: Prepared } = $props();

  const room = getRoom();
  const { plan } = $derived(item);
  const cast = $derived(castOfPlan(plan));
  const outcomes = $derived(
    sidesText(room.view, plan)?.map((name) => m.gm_if_wins({ name })) ?? [
      m.gm_conflict_win(),
      m.gm_conflict_lose(),
    ],
  );
</script>

<div class="details stack small">
  {#if item.notes}<p class="prose secret">{item.notes}</p>{/if}
  {#if item.label && cast.length > 0}<p>{planText(room.view, plan)}</p>{/if}
  {#if plan.kind === 'scene' || plan.kind === 'tournament'}
    {#if cast.length > 0}<p>{castText(room.view, cast)}</p>{/if}
  {/if}
  {#if plan.kind === 'scene' && !item.done}
    {#if plan.picture}<img src={room.picture(plan.picture)} alt={m.gm_scene_picture()} />{/if}
    {#if plan.narration}<p class="prose muted">{plan.narration}</p>{/if}
    {#if isSceneUsed(room.view)}<p class="muted">{m.prep_ends_scene()}</p>{/if}
  {:else if plan.kind === 'poll'}
    {#if item.label}<p>{plan.question}</p>{/if}
    <p class="muted">{plan.options.join(' · ')}</p>
    {#if !item.done && room.presence.spectators === 0}<p class="muted">{m.audience_nobody_watching()}</p>{/if}
  {:else if 'stakes' in plan}
    <p><b class="muted">{outcomes[0]}</b> {plan.stakes.win}</p>
    <p><b class="muted">{outcomes[1]}</b> {plan.stakes.lose}</p>
    {#if plan.stakes.sealed}<p class="muted">{m.prep_sealed()}</p>{/if}
  {/if}
  {#if plan.backdrop && !plan.picture && !item.done}<div class="view">
      <Landscape backdrop={plan.backdrop} />
    </div>{/if}
  {#each new Set(cast) as id (id)}
    {const note = $derived(room.view.characterNotes[id])}
    {#if note}<p class="prose secret"><b>{room.view.characters[id]?.name}</b> {note}</p>{/if}
  {/each}
</div>

<style>
  .details {
    --gap: var(--space-1);
    padding-bottom: var(--space-2);

    &:not(:has(*)) {
      display: none;
    }
  }

  b {
    display: block;
  }

  .secret {
    padding-left: var(--space-2);
    border-left: 2px solid var(--secret);

    b {
      color: var(--secret);
    }
  }

  img,
  .view {
    overflow: hidden;
    width: 100%;
    height: 4rem;
    border-radius: var(--radius);
    object-fit: cover;
  }
</style>
