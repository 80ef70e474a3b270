<!-- @component Picks a handout. One that is written from here is picked at once. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { distinctName, m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import HandoutEditor from '$lib/table/handouts/HandoutEditor.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';

  let { value = $bindable() }: { value: string } = $props();

  const room = getRoom();
  const handouts = $derived(inOrder(room.view.handouts));
  const named = $derived(handouts.map(({ id, title }) => ({ id, name: title })));
  /** While one is being written, how many there were before. */
  let before = $state<number | null>(null);

  function written(): void {
    value = handouts[before ?? handouts.length]?.id ?? value;
    before = null;
  }
</script>

{#if handouts.length > 0}
  <Select
    label={m.prep_handout()}
    options={named.map((each) => ({ value: each.id, label: distinctName(each, named) }))}
    bind:value
  />
{/if}
<div>
  <Button size="sm" aria-haspopup="dialog" onclick={() => (before = handouts.length)}>
    <Plus size={16} />{m.gm_handout_write()}
  </Button>
</div>
{#if before !== null}<HandoutEditor onclose={written} />{/if}
