<!-- @component Everyone's reactions, drifting up the stage. -->
<script lang="ts">
  import { REACTIONS, type Reaction } from '@plot-armor/protocol';
  import { getRoom } from '$lib/room/context';
  import { looks } from '$lib/table/talk/reaction-looks';

  const LIFE_MS = 2400;
  const room = getRoom();
  let bubbles = $state.raw<{ id: number; reaction: Reaction; count: number }[]>([]);
  let made = 0;

  $effect(() =>
    room.connection.on('reactions', (counts) => {
      const fresh = REACTIONS.flatMap((reaction) => {
        const count = counts[reaction];
        return count ? { id: made++, reaction, count } : [];
      });
      bubbles = [...bubbles, ...fresh];
      setTimeout(() => (bubbles = bubbles.filter((bubble) => !fresh.includes(bubble))), LIFE_MS);
    }),
  );
</script>

{#if room.view.settings.reactions}
  <div class="crowd" aria-hidden="true">
    {#each bubbles as { id, reaction, count } (id)}
      {const { Icon, colour } = $derived(looks[reaction])}
      <span
        class="display {reaction}"
        style:left="{12 + REACTIONS.indexOf(reaction) * 14 + (id % 3) * 2}%"
        style:color={colour}
        style:animation-duration="{LIFE_MS}ms"
      >
        <Icon size="1.3em" />{#if count > 1}×{count}{/if}
      </span>
    {/each}
  </div>
{/if}

<style>
  .crowd {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  span {
    position: absolute;
    bottom: 5em;
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.3em;
    border: 1px solid;
    border-radius: 2em;
    background: rgb(4 7 22 / 0.85);
    box-shadow: 0 0 0.8em -0.2em;
    font-size: 1.3em;
    white-space: nowrap;
    animation: drift ease-out forwards;
    transform: translateX(-50%);
  }

  @keyframes drift {
    from {
      transform: translateX(-50%) scale(0.3);
    }

    10% {
      transform: translate(-50%, -1em) scale(1.15);
    }

    70% {
      opacity: 1;
    }

    to {
      opacity: 0;
      transform: translate(-50%, -6em);
    }
  }
</style>
