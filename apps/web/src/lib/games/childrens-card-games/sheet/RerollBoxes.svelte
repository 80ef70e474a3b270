<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import Drama from '@lucide/svelte/icons/drama';
  import Layers from '@lucide/svelte/icons/layers';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Sparkle from '@lucide/svelte/icons/sparkle';
  import X from '@lucide/svelte/icons/x';
  import { boxName, m } from '@plot-armor/messages';
  import { rerollBoxes, type Box } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  let { unspent, named = false }: { unspent: Box[]; named?: boolean } = $props();

  const room = getRoom();
  const icons = {
    shtick: Drama,
    deckTheme: Layers,
    luckyDraw: Sparkle,
    rememberedCombo: Lightbulb,
    dumbLuck: Clover,
  };
</script>

<ul class={['plain-list', { named }]} aria-label={m.cast_rerolls_left({ count: unspent.length })}>
  {#each rerollBoxes as box (box)}
    {const spent = $derived(!unspent.includes(box))}
    {const Icon = $derived(spent ? X : icons[box])}
    {const name = $derived(boxName(box, room.view.settings))}
    {const words = $derived(spent ? m.cast_box_spent({ box: name }) : name)}
    <li class={{ spent }} title={words}>
      <span class="box"><Icon size={13} /></span>
      <span class={{ 'sr-only': !named }}>{words}</span>
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    gap: 3px;
  }

  .named {
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }

  li {
    position: relative;
    align-items: center;
    gap: var(--space-2);
  }

  .box {
    display: grid;
    place-items: center;
    width: 1.625rem;
    height: 1.25rem;
    border: 1px solid var(--success);
    border-radius: 2px;
    background: color-mix(in srgb, var(--success) 14%, var(--sunken));
    color: var(--success);
  }

  .spent {
    color: var(--muted);

    .box {
      border: 1px dashed var(--line-strong);
      background: none;
      color: var(--line-strong);
    }
  }
</style>
