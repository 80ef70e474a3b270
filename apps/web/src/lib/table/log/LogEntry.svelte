<script lang="ts">
  import { getLocale, logLine } from '@plot-armor/messages';
  import { rulesOf, type PlainEvent, type View } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';
  import { getGame } from '$lib/room/game';
  import { sideOf } from '$lib/room/sides';
  import Lazy from '$lib/ui/Lazy.svelte';

  let { event, view, actions }: { event: PlainEvent; view: View; actions: boolean } = $props();

  const game = getGame();
  const line = $derived(logLine(event, view));
  const sides = $derived(rulesOf(view).sides as 6 | 10);
  /** These lines are rare, and always show their button. Chat shows its own only when pointed at. */
  const lasting = $derived(
    event.type === 'handout.revealed' || (event.type === 'dice.rolled' && event.secret),
  );
  let hovered = $state(false);
  let focused = $state(false);
</script>

{#if line}
  <li
    class={[line.tone, { struck: event.struck }]}
    data-seq={event.seq}
    style:--side={sideOf(view, line.characterId)}
    tabindex="-1"
    title={hovered ? new Date(event.at).toLocaleString(getLocale()) : undefined}
    onpointerenter={() => (hovered = true)}
    onpointerleave={() => (hovered = false)}
    onfocusin={() => (focused = true)}
    onfocusout={({ currentTarget, relatedTarget }) =>
      (focused = currentTarget.contains(relatedTarget as Node))}
  >
    {#if event.type === 'roll.made'}
      <span class="dice" aria-hidden="true">
        {#each event.dice as face, index (index)}
          <Die
            {sides}
            {face}
            tone={game.markDie(event, face)}
            size={event.dice.length > 1 ? '1.15rem' : '2rem'}
          />
        {/each}
      </span>
    {/if}
    <div class="words">
      <p class="prose">
        {#if line.speaker}<b>{line.speaker}</b>{/if}{line.text}
      </p>
      {#if line.quote}<blockquote class="prose">{line.quote}</blockquote>{/if}
      {#each line.tags as tag, index (index)}<span class="tag">{tag}</span>{/each}
      {#if actions && (lasting || (line.tone === 'chat' && (hovered || focused)))}
        <div class={{ floating: !lasting }}>
          <Lazy load={() => import('$lib/table/talk/LineActions.svelte')} props={{ event }} />
        </div>
      {/if}
    </div>
  </li>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
    margin-top: 0.3rem;
    padding: 0.2rem var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.35;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .floating {
    position: absolute;
    top: 0;
    right: 0;
  }

  .dice {
    display: grid;
    gap: 2px;
    padding-top: 2px;
  }

  b {
    margin-right: 0.5em;
    color: var(--side, var(--gold));
  }

  blockquote {
    margin-top: 0.15rem;
    color: var(--text);
    font-size: 0.9375rem;
  }

  .tag {
    display: inline-block;
    margin: 0.15rem 0.3rem 0 0;
    padding-inline: 0.35em;
    border: 1px solid var(--line);
    border-radius: 3px;
    color: var(--muted);
    font-size: var(--text-xs);
  }

  .chat {
    font-size: 0.9375rem;
  }

  .note,
  .roll p {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .roll,
  .duel,
  .card,
  .reveal,
  .result,
  .safety {
    padding-block: 0.35rem;
    border-left: 2px solid var(--side, var(--line-strong));
    background: color-mix(in srgb, var(--side, var(--line-strong)) 8%, transparent);
  }

  :is(.duel, .card, .reveal, .result, .safety) p {
    font-weight: 600;
  }

  :is(.duel, .card) blockquote {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  .reveal {
    --side: var(--secret);
  }

  .safety {
    --side: var(--danger);
  }

  .result {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 12%, transparent);
    color: var(--gold);
  }

  .time {
    margin-block: var(--space-3);
    border-block: 1px solid var(--line);
    font: 700 var(--text-md) var(--font-display);
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }

  .struck :is(p, blockquote) {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
