<!-- @component A handout as a small card, to press and read. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { picturePath } from '@plot-armor/protocol';
  import type { Handout, View } from '@plot-armor/referee';
  import { whoHas } from './audience';

  interface Props {
    handout: Handout;
    view: View;
    roomId: string;
    onclick: () => void;
  }

  let { handout, view, roomId, onclick }: Props = $props();

  const forAll = $derived(handout.shownTo === 'all');
</script>

<button style:--tone={forAll ? 'var(--gold)' : 'var(--secret)'} {onclick}>
  <span class="art">
    {#if handout.picture}
      <img src={picturePath(roomId, handout.picture)} alt="" loading="lazy" />
    {:else}
      <ScrollText size={22} />
    {/if}
  </span>
  <span class="words">
    <b class="truncate">{handout.title}</b>
    <small>
      {#if !forAll}<Lock size={12} />{/if}<span class="truncate">{whoHas(handout, view)}</span>
    </small>
  </span>
</button>

<style>
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    border: 1px solid var(--line);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: var(--panel);
    text-align: left;

    &:hover {
      background: var(--raised);
    }
  }

  .art,
  img {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 2px;
    background: var(--sunken);
    color: var(--tone);
    object-fit: cover;
  }

  .words {
    display: grid;
    min-width: 0;
  }

  small {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    color: var(--muted);
  }
</style>
