<!-- @component One link that gives another browser all of these seats. It is shown only after its warning. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import type { SavedSeat } from '$lib/room/seats';
  import LinkField from '$lib/table/seats/LinkField.svelte';
  import QrCode from '$lib/table/seats/QrCode.svelte';
  import Reach from '$lib/table/seats/Reach.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { linkToSend } from '$lib/ui/copy';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { seats, onclose }: { seats: SavedSeat[]; onclose: () => void } = $props();

  /** A code with more is too fine for a phone's camera. */
  const SEATS_PER_CODE = 10;

  const server = api.server();
  let shown = $state(false);
  let turns = $state(0);
  const codes = $derived(Math.ceil(seats.length / SEATS_PER_CODE));
  const code = $derived(turns % codes);
  const inCode = $derived(seats.slice(code * SEATS_PER_CODE, (code + 1) * SEATS_PER_CODE));
</script>

<Dialog title={m.devices_title()} description={m.devices_help()} {onclose}>
  <p><b>{m.devices_warning()}</b> {m.devices_warning_more()}</p>
  {#if shown}
    {#await server then answer}
      {const origin = (answer.ok && answer.value.publicUrl) || location.origin}
      <Reach {origin} />
      <LinkField
        label={m.devices_link()}
        link={links.tables(origin, seats)}
        variant="primary"
        scannable={false}
      />
      <QrCode text={linkToSend(links.tables(origin, inCode))} />
      {#if codes > 1}
        <Button onclick={() => turns++}>{m.devices_next_code({ number: code + 1, codes })}</Button>
      {/if}
    {/await}
  {:else}
    <Button variant="primary" onclick={() => (shown = true)}>{m.devices_show()}</Button>
  {/if}
</Dialog>
