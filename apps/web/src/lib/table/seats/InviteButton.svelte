<!-- @component Opens the invite and watch links. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import type { Size, Variant } from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  let { variant, size }: { variant?: Variant; size?: Size } = $props();

  const room = getRoom();
</script>

<DialogButton {variant} {size}>
  {#if room.view.room.locked}<Lock size={16} />{:else}<UserPlus size={16} />{/if}
  {m.gm_invite()}
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./InviteDialog.svelte')}
      props={{ onclose }}
    />{/snippet}
</DialogButton>
