<!-- @component A link to copy, and to scan. -->
<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import Button, { type Variant } from '$lib/ui/Button.svelte';
  import { linkToSend } from '$lib/ui/copy';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';

  interface Props {
    label: string;
    hint?: string;
    link: string;
    variant?: Variant;
    /** Whether it is for a phone, with a QR code and the share sheet. */
    scannable?: boolean;
    /** Whether it is for a person, and not for a program such as OBS. */
    forPerson?: boolean;
    /** Whether the QR code shows. */
    qr?: boolean;
    /** More buttons. */
    more?: Snippet;
  }

  let {
    label,
    hint,
    link: address,
    variant,
    scannable = true,
    forPerson = true,
    qr = false,
    more,
  }: Props = $props();

  const link = $derived(forPerson ? linkToSend(address) : address);
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <div class="row">
      <input
        class="input"
        readonly
        value={link}
        {...control}
        onfocus={(event) => event.currentTarget.select()}
      />
      <CopyButton text={link} {variant} />
      {#if scannable}
        <ShareButton url={link} />
        <Button variant="ghost" label={m.gm_qr()} aria-pressed={qr} onclick={() => (qr = !qr)}>
          <QrIcon size={18} />
        </Button>
      {/if}
      {@render more?.()}
    </div>
  {/snippet}
</Field>
{#if qr}<Lazy load={() => import('./QrCode.svelte')} props={{ text: link }} />{/if}

<style>
  input {
    flex: 1 1 14rem;
    width: 0;
    color: var(--muted);
    text-overflow: ellipsis;
  }
</style>
