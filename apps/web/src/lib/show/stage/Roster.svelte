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
    <li class={place}>
      <span class="face"><Portrait {...faceOf(member, stage)} size="var(--size)" /></span>
      <bdi>{member.name}</bdi>
      {#if place}<b>{labels[place]()}</b>{/if}
      {#if place !== 'left' && duel.phase !== 'over'}
        <span class="mark"><PilotMark characterId={member.id} small /></span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: 1.6em;
    display: flex;
    flex: none;
    flex-flow: var(--flow) wrap;
    gap: 0.2em;
    font: 700 max(0.75rem, 0.8em) / 1.1 var(--font-display);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding-right: 0.25em;
    border: 1px solid var(--line);
    background: rgb(4 7 22 / 0.85);
  }

  b {
    flex: none;
    padding: 0 0.2em;
    color: var(--accent);
    font-size: 0.85em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .mark {
    display: contents;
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

  :global(.compact) ol {
    z-index: 2;

    li {
      padding: 0.1em 0.25em;
    }

    .face {
      display: none;
    }
  }

  @container stage (height < 15rem) {
    ol {
      display: none;
    }
  }
</style>
