<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { getLocale, logLineOf, m } from '@plot-armor/messages';
  import { rulesOf, wordsOf, type TableEvent, type View } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';
  import { getGame } from '$lib/room/game';
  import { sideOf } from '$lib/room/sides';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isMoment } from '../share/public';
  import { written } from './times';

  interface Props {
    event: TableEvent;
    view: View;
    actions: boolean;
    /** Whether bookkeeping is shown. */
    unfolded: boolean;
    /** The name of its duel, where there are several. */
    duel?: string;
    /** The reader has jumped to it. */
    found?: boolean;
    onshare?: (seq: number) => void;
  }

  let { event, view, actions, unfolded, duel, found, onshare }: Props = $props();

  const game = getGame();
  const line = $derived(logLineOf(game.log, event, view));
  const sides = $derived(rulesOf(view).sides as 6 | 10);
  /** These lines are rare, and always show their button. People's words show theirs only when pointed at. */
  const lasting = $derived(
    event.type === 'handout.revealed' || (event.type === 'dice.rolled' && event.secret),
  );
  let hovered = $state(false);
  let focused = $state(false);
  const pointed = $derived((hovered || focused) && (event.type === 'chat.sent' || wordsOf(event) !== ''));
  const shareable = $derived((hovered || focused) && line?.tone !== 'note' && isMoment(event, view));
</script>

{#snippet share()}
  {#if onshare && shareable}
    <Button size="sm" label={m.moment_share()} onclick={() => onshare(event.seq)}><Share size={14} /></Button>
  {/if}
{/snippet}

{#if line && (unfolded || !line.minor)}
  <li
    class={[line.tone, { struck: event.struck, narrated: event.type === 'chat.sent' && event.narrator }]}
    data-seq={event.seq}
    aria-current={found || undefined}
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
      {#if line.tone !== 'time'}
        <time datetime={new Date(event.at).toISOString()}>{written('time', event.at)}</time>
      {/if}
      {#if duel}<div class="which truncate">{duel}</div>{/if}
      <!-- Drawn anew when it changes, so a browser may translate it. -->
      {#key `${line.speaker} ${line.player} ${line.text} ${line.quote}`}
        <p class="prose" translate="yes">
          {#if line.speaker}<b>{line.speaker}</b>{/if}{#if line.player}<small>
              {line.player}
            </small>{/if}{line.text}
        </p>
        {#if line.quote}<blockquote class="prose" translate="yes">{line.quote}</blockquote>{/if}
      {/key}
      {#each line.tags.filter((tag) => tag !== line.player) as tag, index (index)}<span class="tag">
          {tag}
        </span>{/each}
      {#if event.seq in view.pins}<span class="tag pinned">{m.memory_pinned()}</span>{/if}
      {#if actions && (lasting || pointed)}
        <Lazy
          load={() => import('$lib/table/talk/LineActions.svelte')}
          props={{ event, pointed, children: pointed ? share : undefined }}
        />
      {/if}
      {#if shareable && !(actions && pointed)}<span class="floating">{@render share()}</span>{/if}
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

  [aria-current] {
    box-shadow: inset 0 0 0 1px var(--gold);
  }

  /* A line's own buttons, here and in `LineActions`. */
  li :global(.floating) {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 2px;

    :global(.button) {
      padding-inline: 0.6em;
    }
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  time {
    float: right;
    margin: 0.15em 0 0 var(--space-2);
    user-select: none;
  }

  .which,
  time,
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  small {
    margin: 0 0.6em 0 -0.2em;
  }

  b,
  small {
    unicode-bidi: isolate;
  }

  .narrated p {
    font-style: italic;
  }

  .narrated b {
    --side: var(--muted);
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
    unicode-bidi: plaintext;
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

  .pinned {
    border-color: var(--gold);
    color: var(--gold);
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
