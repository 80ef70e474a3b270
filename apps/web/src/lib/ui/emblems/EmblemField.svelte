<!-- @component A button that shows a card's emblem and opens the search for another. With no `value`, the name suggests one. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import DialogButton from '../DialogButton.svelte';
  import Lazy from '../Lazy.svelte';
  import CardArt from '../art/CardArt.svelte';

  interface Props {
    name: string;
    kind?: string;
    value: string | undefined;
    /** Shows the emblem alone, with no words beside it. */
    compact?: boolean;
    disabled?: boolean;
  }

  let { name, kind, value = $bindable(), compact, disabled }: Props = $props();

  const load = (): Promise<typeof import('./EmblemPicker.svelte')> => import('./EmblemPicker.svelte');
</script>

<span class={['emblem', { compact }]}>
  <DialogButton {disabled} label={compact ? m.emblems_change() : undefined}>
    <span class="art"><CardArt {name} {kind} emblem={value} /></span>
    {#if !compact}{m.emblems_change()}{/if}
    {#snippet dialog(onclose)}
      <Lazy {load} props={{ name, kind, value, onclose, onpick: (emblem?: string) => (value = emblem) }} />
    {/snippet}
  </DialogButton>
</span>

<style>
  .emblem {
    flex: none;
  }

  .emblem > :global(.button) {
    padding-block: var(--space-1);
    padding-left: var(--space-1);
  }

  .compact > :global(.button) {
    padding-right: var(--space-1);
  }

  .art {
    overflow: hidden;
    width: 2rem;
    height: 2rem;
    border-radius: 4px;
  }
</style>
