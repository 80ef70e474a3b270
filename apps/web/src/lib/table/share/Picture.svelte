<!-- @component Shows a picture once it is painted, with the ways to take it away that this browser has. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { save } from '../files/save';

  interface Props {
    painting: Promise<Blob>;
    /** The file's name. */
    title: string;
    alt: string;
    /** It goes to the share sheet with the picture. */
    link?: string;
  }

  let { painting, title, alt, link }: Props = $props();

  let copied = $derived.by<boolean | null>(() => (void painting, null));

  async function copy(picture: Blob): Promise<void> {
    copied = await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]).then(
      () => true,
      () => false,
    );
  }

  // Closing the sheet counts as a failure, and the picture can still be saved.
  const send = (files: File[]): Promise<void> =>
    navigator.share({ files, text: link }).catch(() => undefined);

  const showing = (picture: Blob) => (image: HTMLImageElement) => {
    const address = (image.src = URL.createObjectURL(picture));
    return () => URL.revokeObjectURL(address);
  };
</script>

{#await painting}
  <p class="muted blank" role="status">{m.moment_drawing()}</p>
{:then picture}
  {const files = $derived([new File([picture], 'plot-armor.png', { type: picture.type })])}
  <img {alt} {@attach showing(picture)} />
  <div class="row">
    {#if navigator.canShare?.({ files })}
      <Button variant="primary" onclick={() => send(files)}><Share size={16} />{m.moment_send()}</Button>
    {/if}
    {#if 'ClipboardItem' in window}
      <Button onclick={() => copy(picture)}>
        {#if copied}<Check size={16} />{:else}<Copy size={16} />{/if}
        <span aria-live="polite">{copied ? m.common_copied() : m.moment_copy()}</span>
      </Button>
    {/if}
    <Button onclick={() => save(picture, title, 'png')}><Download size={16} />{m.moment_save()}</Button>
  </div>
  {#if copied === false}<Problem text={m.moment_copy_failed()} />{/if}
{:catch}
  <Problem text={m.moment_not_drawn()} />
{/await}

<style>
  img {
    display: block;
    flex: none;
    width: 100%;
    max-height: 52dvh;
    object-fit: contain;
  }

  .blank {
    display: grid;
    place-items: center;
    aspect-ratio: 16 / 9;
  }

  .row {
    justify-content: center;
  }
</style>
