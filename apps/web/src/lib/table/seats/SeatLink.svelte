<!-- @component The link that opens one seat. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import LinkField from './LinkField.svelte';
  import Reach from './Reach.svelte';

  let { token }: { token: string } = $props();

  const room = getRoom();
  const server = api.server();
</script>

{#await server then answer}
  {const origin = (answer.ok && answer.value.publicUrl) || location.origin}
  <Reach {origin} />
  <LinkField label={m.gm_seat_link()} link={links.seat(origin, room.id, token)} variant="primary" qr />
{/await}
