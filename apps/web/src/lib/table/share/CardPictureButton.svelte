<!-- @component Makes a picture of a card. The code that paints it is fetched at the first press. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import { m } from '@plot-armor/messages';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import type { PicturedCard } from './moment';

  interface Props {
    card: PicturedCard;
    /** The table has not been shown it. */
    secret?: boolean;
  }

  let { card, secret }: Props = $props();
</script>

<DialogButton size="sm">
  <ImageDown size={16} />{m.moment_card_picture()}
  {#snippet dialog(onclose)}
    <Lazy load={() => import('./CardPictureDialog.svelte')} props={{ card, secret, onclose }} />
  {/snippet}
</DialogButton>
