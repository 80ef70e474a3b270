<!-- @component Has this seat pick or make a character of its own, as a step towards something else. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import Button from '$lib/ui/Button.svelte';

  interface Props {
    words: string;
    open?: boolean;
    /** This component may be gone by the time that the character is made, and it is called all the same. */
    onpicked?: (characterId: string) => unknown;
  }

  let { words, open = false, onpicked }: Props = $props();

  const { loadSheets } = getGame();
</script>

<Button variant="gold" size="lg" aria-haspopup="dialog" onclick={() => (open = true)}>
  <UserPlus size={18} />{words}
</Button>
{#if open}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('./CreateDialog.svelte')}
    props={{ own: true, onmade: onpicked, onclose: () => (open = false) }}
  />
{/if}
