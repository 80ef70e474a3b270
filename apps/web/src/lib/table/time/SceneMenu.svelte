<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import { m } from '@plot-armor/messages';
  import { spans, type Span } from '@plot-armor/referee';
  import type { GmParts } from '$lib/room/game';
  import type { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import EndDialog from './EndDialog.svelte';
  import SceneDialog from './SceneDialog.svelte';
  import { endLabel } from './spans';

  let { sender, parts }: { sender: Sender; parts: GmParts } = $props();

  let open = $state<Span | 'titles' | null>(null);
  const onclose = (): void => void (open = null);
</script>

<Menu label={m.gm_scene()} variant="secondary">
  {#snippet trigger()}<Clapperboard size={16} /><span>{m.gm_scene()}</span>{/snippet}
  <MenuItem onselect={() => (open = 'titles')}><Image size={16} />{m.gm_set_scene()}</MenuItem>
  {#if parts.SceneItems}<parts.SceneItems {sender} />{/if}
  {#each spans as span (span)}
    <MenuItem onselect={() => (open = span)}><Flag size={16} />{endLabel(parts, span)}</MenuItem>
  {/each}
</Menu>

{#if open === 'titles'}
  <SceneDialog {onclose} />
{:else if open}
  <EndDialog span={open} {parts} {onclose} />
{/if}
