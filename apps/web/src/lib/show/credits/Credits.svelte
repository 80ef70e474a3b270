<!-- @component The end of an episode. It fills the stage until play goes on. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { episodeName, eveningText, m, periodName, seatName } from '@plot-armor/messages';
  import { finishedDuels, inOrder, type Character, type Recap, type View } from '@plot-armor/referee';
  import NextEpisode from '$lib/play/adventure/NextEpisode.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Fetched from '$lib/room/Fetched.svelte';
  import { readRecap, recapChange } from '$lib/show/history/read';
  import RecapList from '$lib/show/history/RecapList.svelte';
  import Overflow from '$lib/show/scene/Overflow.svelte';
  import CalendarButton from '$lib/table/time/CalendarButton.svelte';
  import { upcoming } from '$lib/table/time/evening';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { untrack } from 'svelte';
  import TurningPoint from './TurningPoint.svelte';

  let { credits, onclose }: { credits: NonNullable<View['credits']>; onclose: () => void } = $props();

  const stage = getStage();
  const room = getRoom();
  const sender = new Sender();
  const { view } = $derived(stage);
  const { ruleset, title } = $derived(view.room);
  const since = $derived(view.time.episode.since);
  const changed = $derived(recapChange(room.feed));
  const evening = $derived(upcoming(view.nextEvening));
  const nextSpan = $derived(credits.endsStory ? 'story' : 'episode');
  let planning = $state(false);

  /** The players' characters come first, and are there even if they kept quiet. */
  function castOf({ cast }: Recap): Character[] {
    const players = inOrder(
      view.characters,
      ({ id, seatId, retired }) => seatId !== null && (!retired || cast.includes(id)),
    );
    const npcs = cast.flatMap((id) => view.characters[id] ?? []).filter(({ seatId }) => seatId === null);
    return [...players, ...npcs];
  }

  function load(): ReturnType<typeof readRecap> {
    void [since, changed];
    return untrack(() => readRecap(room, since));
  }
</script>

<section class="credits" aria-label={m.memory_credits()}>
  <Overflow label={m.memory_credits()}>
    <div class="roll">
      <hgroup>
        <h2 class="display">{credits.endsStory ? m.memory_the_end() : m.memory_to_be_continued()}</h2>
        <p class="eyebrow">
          <bdi>{[episodeName(ruleset, credits), credits.title].filter(Boolean).join(' · ')}</bdi>
        </p>
      </hgroup>
      <Fetched {load}>
        {#snippet children(recap)}
          {#if recap}
            {const duel = $derived(
              finishedDuels(recap.sections.flatMap(({ events }) => events)).findLast(({ winner }) => winner),
            )}
            <ul class="cast plain-list" aria-label={m.memory_starring()}>
              {#each castOf(recap) as character, index (character.id)}
                <li style:--order={index}>
                  <Portrait {...faceOf(character, stage)} size="3.4em" />
                  <b>{character.name}</b>
                  {#if character.seatId}<span class="muted truncate">
                      {seatName(view, character.seatId)}
                    </span>{/if}
                </li>
              {/each}
            </ul>
            {#if recap.sections.length > 0}
              <div class="told">
                <RecapList {recap} {view} />
                {#if view.settings.winChance && duel}<TurningPoint {duel} />{/if}
              </div>
            {/if}
          {/if}
        {/snippet}
      </Fetched>
    </div>
  </Overflow>

  <footer>
    <div class="next">
      {#if credits.teaser}
        <Overflow label={m.memory_teaser()}>
          <h3 class="eyebrow">{m.memory_next_time({ title })}</h3>
          <p class="teaser prose" dir="auto">{credits.teaser}</p>
        </Overflow>
      {/if}
      {#if evening}
        <p class="evening">
          {eveningText(evening)}
          {#if !stage.overlay}<CalendarButton roomId={room.id} {title} startsAt={evening} compact />{/if}
        </p>
      {/if}
    </div>
    {#if room.isHost}
      <div class="row">
        {#if room.isGm}<NextEpisode />{/if}
        <Button size="sm" aria-haspopup="dialog" onclick={() => (planning = true)}>
          {m.memory_next_time_edit()}
        </Button>
        <Button
          size="sm"
          busy={sender.busy}
          onclick={() => sender.send({ type: 'stage.show', showing: 'scene' })}
        >
          {m.memory_begin({ period: periodName(ruleset, nextSpan, view.time[nextSpan].number) })}
        </Button>
        <Problem text={sender.error} />
      </div>
    {/if}
  </footer>
  {#if !room.isHost && !stage.overlay}
    <span class="close">
      <Button variant="ghost" size="sm" label={m.memory_close_credits()} onclick={onclose}>
        <X size={16} />
      </Button>
    </span>
  {/if}
</section>

{#if planning}
  <Lazy
    load={() => import('$lib/table/time/NextTimeDialog.svelte')}
    props={{ onclose: () => (planning = false) }}
  />
{/if}

<style>
  .credits {
    --text-sm: max(0.875rem, 0.9em);
    --text-xs: max(0.75rem, 0.75em);
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    border-block: 1px solid var(--gold);
    background: rgb(5 8 26 / 0.9);
  }

  .roll {
    display: grid;
    gap: 0.8em;
    grid-template-columns: minmax(0, 1fr);
    max-width: 52em;
    margin-inline: auto;
    padding: 0.7em 1em;
  }

  hgroup {
    padding-inline: 1.5em;
    text-align: center;
    animation: rise 700ms var(--ease-out);
  }

  h2 {
    color: var(--gold);
    font-size: clamp(1.5em, 5cqw, 2.2em);
    line-height: 1.1;
  }

  .cast {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;

    li {
      display: flex;
      flex-direction: column;
      align-items: center;
      width: 6.5em;
      text-align: center;
      overflow-wrap: anywhere;
      font-size: var(--text-sm);
      line-height: 1.25;
      animation: rise 500ms calc(min(var(--order), 8) * 90ms) var(--ease-out) backwards;
    }

    .truncate {
      max-width: 100%;
    }
  }

  .told {
    display: grid;
    gap: 0.6em;
    animation: rise 600ms 600ms var(--ease-out) backwards;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 0 1em;
    padding-inline: 1em;
    border-top: 1px solid var(--line);

    .row {
      padding-block: 0.4em;
    }
  }

  .next {
    display: flex;
    flex: 1 1 16em;
    flex-direction: column;
    min-width: 0;
    max-height: 30cqh;
  }

  h3 {
    margin-top: 0.4em;
    color: var(--gold);
  }

  .teaser {
    margin-bottom: 0.3em;
    font-size: 1.1em;
    font-style: italic;
    line-height: 1.25;
  }

  .evening {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2em;
    color: var(--accent);
    font-size: var(--text-sm);
  }

  .close {
    position: absolute;
    top: 0.2em;
    right: 0.6em;
  }

  @container stage (height >= 18rem) {
    .credits > :global(.overflow) {
      align-self: center;
      max-height: 100%;
    }
  }

  /* A small stage has no room to hold the foot still, so all of it scrolls. */
  @container stage (height < 18rem) {
    .credits {
      display: block;
      overflow: hidden auto;
    }

    .next {
      max-height: none;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.2em);
    }
  }
</style>
