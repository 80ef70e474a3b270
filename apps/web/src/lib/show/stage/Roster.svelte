<!-- @component A team's members in turn order: who is up, who is next and who has left. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { activeOf, awaited, followerOf, membersOf, type Duel } from '@plot-armor/referee';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import PilotMark from './PilotMark.svelte';

  let { duel, captainId, members }: { duel: Duel; captainId: string; members: string[] } = $props();

  const stage = getStage();
  const labels = { up: m.stage_member_up, next: m.stage_member_next, left: m.stage_member_left };

  function placeOf(id: string): keyof typeof labels | undefined {
    if (!membersOf(duel, captainId).includes(id)) return 'left';
    if (duel.phase === 'over') return undefined;
    if (awaited(duel).includes(id)) return 'up';
    return id === (duel.turn === captainId ? followerOf : activeOf)(duel, captainId) ? 'next' : undefined;
  }
</script>

<ol class="plain-list" aria-label={sideName(stage.view, duel, captainId)}>
  {#each members.flatMap((id) => stage.view.characters[id] ?? []) as member (member.id)}
    {const place = $derived(placeOf(member.id))}
    <li class={place} title={member.name}>
      <span class="face"><Portrait {...faceOf(member, stage)} size="var(--size)" /></span>
      <bdi class="truncate">{member.name}</bdi>
      {#if place}<b>{labels[place]()}</b>{/if}
      {#if place !== 'left' && duel.phase !== 'over'}
        <span class="mark"><PilotMark characterId={member.id} small /></span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: 1.75em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em 0.2em;
    padding-top: 0.2em;
    font: 700 max(0.6875rem, 0.8em) / 1.1 var(--font-display);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25em;
    border: 1px solid var(--line);
    background: rgb(4 7 22 / 0.85);
  }

  bdi {
    flex: 1;
  }

  /* The tag and the mark sit on the edges, and leave the width to the name. */
  b {
    position: absolute;
    top: -0.65em;
    right: 0.2em;
    padding: 0 0.3em;
    background: var(--sunken);
    color: var(--accent);
    font: 700 max(0.625rem, 0.85em) / 1.1 var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .mark {
    position: absolute;
    top: -0.3em;
    left: -0.3em;
    display: flex;
  }

  .up,
  .next {
    border-color: var(--accent);
  }

  .next {
    border-style: dashed;
  }

  .up b {
    background: var(--accent);
    color: var(--ink);
  }

  .left {
    --accent: var(--muted);
    color: var(--muted);

    .face {
      filter: grayscale(1) brightness(0.6);
    }

    bdi {
      text-decoration: line-through;
    }
  }

  @container stage (width < 34rem) {
    ol {
      --size: 2.1em;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-columns: none;
    }

    li {
      flex-direction: column;
      padding-top: 0.2em;
      gap: 0;
    }

    bdi {
      max-width: 100%;
      font-size: 0.625rem;
    }

    b {
      right: auto;
    }

    .mark {
      top: 0.9em;
      left: 0;
    }
  }
</style>
