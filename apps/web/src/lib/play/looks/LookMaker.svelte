<!-- @component Makes a look part by part, or by shuffling the parts that are not locked. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { m } from '@plot-armor/messages';
  import type { Look, LookPart, WholeLook } from '@plot-armor/referee';
  import Figure from '$lib/ui/art/Figure.svelte';
  import { moods } from '$lib/ui/art/moods';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { expressionName } from '$lib/ui/expression-name';
  import PictureChoice from '$lib/ui/PictureChoice.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import PartChoice from './PartChoice.svelte';
  import { partGroups } from './words';

  interface Props {
    look: WholeLook;
    locks: Partial<Record<LookPart, boolean>>;
    onchange: (look: Look) => void;
    onlock: (part: LookPart, locked: boolean) => void;
    shuffle: () => void;
    onclose: () => void;
  }

  let { look, locks, onchange, onlock, shuffle, onclose }: Props = $props();

  let tab = $state('body');
  let expression = $state('');
</script>

<Dialog title={m.look_title()} size="lg" {onclose}>
  <div class="maker">
    <div class="preview">
      <div class="figure"><Figure name="" {look} {expression} /></div>
      <PictureChoice
        label={m.look_preview()}
        width="2rem"
        options={[
          { value: '', label: m.look_usual() },
          ...moods.map((value) => ({ value, label: expressionName(value) })),
        ]}
        bind:value={expression}
      >
        {#snippet picture(mood)}<Portrait name="" {look} expression={mood} size="100%" />{/snippet}
      </PictureChoice>
    </div>
    <Tabs
      label={m.look_title()}
      bind:value={tab}
      tabs={partGroups.map(({ value, label }) => ({ value, label: label() }))}
    >
      {#snippet children(open)}
        <div class="stack">
          {#each partGroups.find(({ value }) => value === open)?.parts ?? [] as part (part)}
            <PartChoice
              {part}
              bind:look={() => look, onchange}
              bind:locked={() => locks[part], (locked) => onlock(part, locked ?? false)}
            />
          {/each}
        </div>
      {/snippet}
    </Tabs>
  </div>
  {#snippet footer()}
    <Button variant="gold" onclick={shuffle}><Dices size={16} />{m.look_shuffle()}</Button>
    <Button variant="primary" onclick={onclose}>{m.look_done()}</Button>
  {/snippet}
</Dialog>

<style>
  /* The choices scroll and the preview does not, so that every change is seen as it is made. */
  .maker {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr);
    gap: var(--space-3);
    height: min(34rem, 100dvh - 13rem);
    min-height: 16rem;

    > :global(.tabs) {
      overflow-y: auto;
      padding: 0 var(--space-2) var(--space-2);
    }
  }

  .preview {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }

  .figure {
    aspect-ratio: 4 / 5;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 55%, #5b66b0, var(--raised) 75%);
  }

  @media (width < 40rem) {
    .maker {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    .preview {
      grid-template-columns: 6.5rem minmax(0, 1fr);
      align-items: end;
    }
  }
</style>
