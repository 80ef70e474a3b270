<!-- @component Opens the character form and the ready-made characters. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button, { type Size, type Variant } from '$lib/ui/Button.svelte';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';

  let look: { variant?: Variant; size?: Size } = $props();

  const dialogs = castDialogs(getRoom());
</script>

<Button {...look} onclick={() => (dialogs.open = { dialog: 'create' })}>
  <UserPlus size={16} />{m.cast_new()}
</Button>
