<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@plot-armor/messages';
  import type { Size, Variant } from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  let { variant, size }: { variant?: Variant; size?: Size } = $props();
</script>

<DialogButton {variant} {size}>
  <Zap size={16} />{m.gm_open_conflict()}
  {#snippet dialog(onclose)}<ConflictDialog {onclose} />{/snippet}
</DialogButton>
