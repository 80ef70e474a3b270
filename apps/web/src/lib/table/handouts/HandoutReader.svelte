<script lang="ts">
  import { pictureAddress } from '$lib/room/pictures.svelte';
  import type { Handout, View } from '@plot-armor/referee';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { whoHas } from './audience';
  import HandoutBody from './HandoutBody.svelte';

  interface Props {
    handout: Handout;
    view: View;
    roomId: string;
    onclose: () => void;
  }

  let { handout, view, roomId, onclose }: Props = $props();
</script>

<Dialog
  title={handout.title}
  description={handout.shownTo === 'all' ? undefined : whoHas(handout, view)}
  {onclose}
>
  <!-- The focus lets a keyboard scroll a long handout. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class="stack" tabindex="0" aria-label={handout.title}>
    <HandoutBody title={handout.title} text={handout.text} src={pictureAddress(roomId, handout.picture)} />
  </article>
</Dialog>

<style>
  article {
    outline: 0;
  }
</style>
