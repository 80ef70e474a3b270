<!-- @component Opens the form that starts a duel or, for a player, proposes one. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import type { Size, Variant } from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  let { variant, size }: { variant?: Variant; size?: Size } = $props();

  const room = getRoom();
</script>

<DialogButton {variant} {size}>
  <Swords size={16} />{room.isGm ? m.gm_start_duel() : m.gm_propose_duel()}
  {#snippet dialog(onclose)}<Lazy load={() => import('./DuelDialog.svelte')} props={{ onclose }} />{/snippet}
</DialogButton>
