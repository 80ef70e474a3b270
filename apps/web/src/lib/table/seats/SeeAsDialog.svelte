<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { seated } from './seated';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const options = $derived([
    ...seated(room.view).flatMap(({ id, name }) => (id === room.you ? [] : { value: id, label: name })),
    { value: 'spectator', label: m.gm_spectator() },
  ]);
  let as = $state('spectator');
</script>

<Confirm
  title={m.gm_see_as()}
  description={m.gm_see_as_help()}
  action={m.gm_see_as_action()}
  onconfirm={() => (room.seeingAs = as)}
  {onclose}
>
  <Choice label={m.gm_see_as()} hideLabel {options} bind:value={as} />
</Confirm>
