<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Coffee from '@lucide/svelte/icons/coffee';
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import { m } from '@plot-armor/messages';
  import { spans, type Span } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import EndDialog from './EndDialog.svelte';
  import { gmGames } from '$lib/table/gm/games';
  import SceneDialog from './SceneDialog.svelte';
  import { endLabel } from './spans';

  let { sender }: { sender: Sender } = $props();

  const room = getRoom();
  const { ruleset } = $derived(room.view.room);
  const { downtime } = $derived(room.view.time);
  let open = $state<Span | 'titles' | null>(null);
  const onclose = (): void => void (open = null);
</script>

<Menu label={m.gm_scene()} variant="secondary">
  {#snippet trigger()}<Clapperboard size={16} />{m.gm_scene()}{/snippet}
  <MenuItem onselect={() => (open = 'titles')}><Image size={16} />{m.gm_set_scene()}</MenuItem>
  {#if gmGames[ruleset].downtime}
    <MenuItem onselect={() => sender.send({ type: 'downtime.set', on: !downtime })}>
      <Coffee size={16} />{downtime ? m.gm_downtime_off() : m.gm_downtime_on()}
    </MenuItem>
  {/if}
  {#each spans as span (span)}
    <MenuItem onselect={() => (open = span)}><Flag size={16} />{endLabel(ruleset, span)}</MenuItem>
  {/each}
</Menu>

{#if open === 'titles'}
  <SceneDialog {onclose} />
{:else if open}
  <EndDialog span={open} {onclose} />
{/if}
