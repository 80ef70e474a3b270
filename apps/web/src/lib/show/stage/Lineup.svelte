<!-- @component The cast on stage, as the show's opening titles would line them up. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import Emblem from '$lib/ui/art/Emblem.svelte';
  import { getStage } from '$lib/room/stage-context';

  let { small }: { small: boolean } = $props();

  const MOST = 6;
  const stage = getStage();
  const cast = $derived(
    inOrder(stage.view.characters)
      .filter(({ hidden, retired, dead }) => !hidden && !retired && !dead)
      .slice(0, MOST),
  );
</script>

{#if cast.length > 0}
  <ul class="plain-list" style:--height={small ? 'min(10em, 26cqw)' : 'min(15em, 42cqw)'}>
    {#each cast as { id, name, portrait, seatId } (id)}
      <li style:--accent={seatId ? 'var(--challenger)' : 'var(--defender)'}>
        <div class="art">
          {#if portrait}<img src={stage.picture(portrait)} alt="" />{:else}<Emblem {name} />{/if}
        </div>
        <p class="display">{name}</p>
      </li>
    {/each}
  </ul>
{:else}
  <div class="empty">
    <div class="fan">
      {#each [-2, -1, 0, 1, 2] as place (place)}
        <span style:rotate="{place * 14}deg"><CardBack width="6em" /></span>
      {/each}
    </div>
    <p class="muted">{m.stage_empty()}</p>
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, calc(var(--height) * 0.9));
    grid-auto-flow: column;
    justify-content: center;
    width: 100%;
  }

  .art {
    height: var(--height);
    margin-inline: -3%;
    border-bottom: 3px solid var(--accent);
    clip-path: polygon(11% 0, 100% 0, 89% 100%, 0 100%);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: var(--face);
  }

  li p {
    padding: 0.2em 12% 0 0;
    font-size: clamp(0.85em, 2.4cqw, 1.25em);
    line-height: 1.1;
    text-align: center;
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: 2em;
    text-align: center;
  }

  .fan {
    display: grid;
    filter: drop-shadow(0 0 1.5em rgb(120 90 255 / 0.6));
  }

  span {
    grid-area: 1 / 1;
    transform-origin: 50% 140%;
  }
</style>
