<!-- @component A spectator's buttons, under the stage. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { REACTIONS } from '@plot-armor/protocol';
  import { getRoom } from '$lib/room/context';
  import { looks } from '$lib/table/talk/reaction-looks';

  const room = getRoom();
</script>

{#if room.view.settings.reactions}
  <div class="panel" role="group" aria-label={m.show_react()}>
    {#each REACTIONS as reaction (reaction)}
      {const { Icon, name, colour } = looks[reaction]}
      <button class="button ghost" onclick={() => room.connection.react(reaction)}>
        <Icon size={22} color={colour} /><span>{name()}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    justify-content: space-evenly;
    padding: var(--space-1);
  }

  button:active {
    transform: scale(0.9);
  }

  @media (width < 44rem), (64rem <= width < 76rem) {
    button {
      flex-direction: column;
      gap: 0;
      padding-inline: 0.3em;
      font-size: var(--text-xs);
    }
  }
</style>
