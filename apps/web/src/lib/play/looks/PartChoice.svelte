<!-- @component The choices for one part of a look, each tried on, and the part's lock. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { m } from '@plot-armor/messages';
  import { type Look, type LookPart, lookParts, type WholeLook } from '@plot-armor/referee';
  import Drawing from '$lib/ui/art/Drawing.svelte';
  import { colors, skins } from '$lib/ui/art/people/colors';
  import { drawPerson, frames } from '$lib/ui/art/people/draw';
  import Button from '$lib/ui/Button.svelte';
  import PictureChoice from '$lib/ui/PictureChoice.svelte';
  import { partWords } from './words';

  let {
    part,
    look = $bindable(),
    locked = $bindable(),
  }: { part: LookPart; look: WholeLook; locked?: boolean } = $props();

  const [label, choices] = $derived(partWords[part]);
  const options = $derived.by(() => {
    const names = choices().split('\n');
    return lookParts[part].map((value: string, index) => ({ value, label: names[index] ?? value }));
  });
  const palette: Record<string, string> | false = $derived(
    part === 'skin' ? skins : (part === 'streak' || part.endsWith('Color')) && colors,
  );
  const isOfFace = $derived(['face', 'eyes', 'mouth', 'mark', 'eyewear'].includes(part));
  /** What would hide this part is taken off while it is tried on. */
  const bared: Look = $derived(
    part === 'hair' ? { kind: 'human', hat: 'none' } : isOfFace ? { eyewear: 'none' } : {},
  );
</script>

<PictureChoice
  label={label()}
  {options}
  width={palette ? '2.25rem' : '3.75rem'}
  bind:value={() => look[part], (choice: string) => (look = { ...look, [part]: choice })}
>
  {#snippet picture(choice)}
    {#if palette}
      <span class="swatch" style:background={palette[choice]}></span>
    {:else}
      <span class="tried">
        <Drawing
          shapes={drawPerson({ ...look, ...bared, [part]: choice })}
          viewBox={isOfFace ? frames.face : frames.whole}
        />
      </span>
    {/if}
  {/snippet}
  {#snippet action()}
    <Button
      size="sm"
      variant={locked ? 'gold' : 'ghost'}
      label={m.look_lock({ part: label() })}
      aria-pressed={locked ?? false}
      onclick={() => (locked = !locked)}
    >
      {#if locked}<Lock size={16} />{:else}<LockOpen size={16} />{/if}
    </Button>
  {/snippet}
</PictureChoice>

<style>
  span {
    display: block;
    overflow: hidden;
    border-radius: inherit;
  }

  .tried {
    background: #8993c9;
  }

  /* The choice of no color has no background of its own, and shows this stroke. */
  .swatch {
    aspect-ratio: 1;
    background: linear-gradient(135deg, transparent 47%, var(--muted) 47% 53%, transparent 53%);
  }
</style>
