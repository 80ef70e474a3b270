<!-- @component A poll across the top of the stage. A spectator votes on its options, and the host closes it there. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { m } from '@plot-armor/messages';
  import type { Poll } from '@plot-armor/referee';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Button from '$lib/ui/Button.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import { percent } from '$lib/ui/percent';
  import Problem from '$lib/ui/Problem.svelte';
  import { Choices } from './choices.svelte';

  let { poll }: { poll: Poll } = $props();

  const stage = getStage();
  const room = hasRoom() ? getRoom() : null;
  const sender = room && new Sender();
  const votes =
    room?.you === null && !stage.overlay
      ? new Choices('vote', () => (poll.counts ? undefined : poll.id))
      : null;
  const counts = $derived(poll.counts ?? room?.link.tallies?.[poll.id] ?? []);
  const total = $derived(counts.reduce((sum, count) => sum + count, 0));
  const status = $derived.by(() => {
    if (total > 0) return (poll.counts ? m.audience_result : m.audience_votes)({ count: total });
    if (poll.counts) return m.audience_no_votes();
    return votes ? m.audience_vote_now() : m.audience_poll();
  });
</script>

<section class={{ compact: stage.compact }} aria-label={m.audience_poll()}>
  <header>
    <h2 dir="auto" aria-live="polite">{poll.question}</h2>
    <p>{status}</p>
    {#if sender && stage.room?.isHost && !poll.counts}
      <Button
        variant="gold"
        size="sm"
        busy={sender.busy}
        onclick={() => sender.send({ type: 'poll.close', pollId: poll.id })}
      >
        {m.audience_close_poll()}
      </Button>
    {/if}
  </header>
  <ul class="plain-list" style:--options={poll.options.length}>
    {#each poll.options as option, index (index)}
      {const count = $derived(counts[index] ?? 0)}
      {const won = $derived(poll.counts !== null && count > 0 && count === Math.max(...counts))}
      {const mine = $derived(votes?.of(poll.id)?.option === index)}
      <li class={{ won, mine, open: votes && !poll.counts }}>
        <i style:width="{(100 * count) / (total || 1)}%"></i>
        {#if won}<Trophy size="1.1em" />{:else if mine}<Check size="1.1em" />{/if}
        <span dir="auto">{option}</span>
        {#if total > 0}<b class="display">{percent(count / total)}</b>{/if}
        {#if votes && !poll.counts}
          <Cover
            label={m.audience_vote_for({ option })}
            aria-pressed={mine}
            onclick={() => votes.choose(poll.id, index)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <Problem text={sender?.error} />
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 0.3em;
    margin-bottom: 0.3em;
    padding: 0.3em 0.6em 0.5em;
    border-top: 2px solid var(--gold);
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.88);
  }

  header,
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.2em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  p {
    color: var(--gold);
    font: 700 max(0.75rem, 0.8em) / 1.1 var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--options), minmax(0, 1fr));
    gap: 0.3em;
  }

  li {
    position: relative;
    isolation: isolate;
    gap: 0.3em;
    padding: 0.25em 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
  }

  .open {
    min-height: 2.75rem;
    border-color: var(--line-strong);
    background: var(--raised);
  }

  .open:hover,
  .mine {
    border-color: var(--accent);
  }

  .won {
    --accent: var(--gold);
    border-color: var(--gold);
    font-weight: 600;
  }

  i {
    position: absolute;
    z-index: -1;
    inset: 0 auto 0 0;
    background: var(--accent);
    opacity: 0.22;
    transition: width 700ms var(--ease-out);
  }

  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  /* A small stage keeps room for its picture and its dialogue, however long the poll is. */
  .compact {
    overflow-y: auto;
    max-height: 50%;
    padding: 0.2em 0.4em 0.4em;

    h2 {
      font-size: 1.05em;
    }

    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  /* A phone's keyboard is up, and the dialogue needs the room. */
  @media (height < 32rem) and (width < 30rem) {
    .compact {
      display: none;
    }
  }
</style>
