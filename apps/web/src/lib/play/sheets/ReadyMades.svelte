<script lang="ts">
  import { locales, m } from '@plot-armor/messages';
  import { readyMades, type ReadyMade } from '@plot-armor/messages/cast';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { language } from '$lib/ui/language.svelte';
  import { getRoom } from '$lib/room/context';
  import Cover from '$lib/ui/Cover.svelte';
  import type { SheetParts } from '$lib/room/game';

  let { take, tags }: { tags: SheetParts['tags']; take: (readyMade: ReadyMade) => unknown } = $props();

  const room = getRoom();
  const { ruleset } = room.view.room;
  const names = $derived(Object.values(room.view.characters).map(({ name }) => name));
  const taken = $derived(
    locales
      .flatMap((locale) => readyMades(ruleset, locale))
      .filter(({ character }) => names.includes(character.sheet.name))
      .map(({ key }) => key),
  );
</script>

<p class="muted small">{m.sheets_ready_hint()}</p>
<ul class="plain-list tiles" style:--tile="min(17rem, 100%)">
  {#each readyMades(ruleset, language.current) as readyMade (readyMade.key)}
    {const { sheet, look } = $derived(readyMade.character)}
    <li class="panel">
      <Portrait name={sheet.name} {look} size="4.5rem" />
      <span class="name display">{sheet.name}</span>
      <span class="number display"><span class="sr-only">{m.sheets_number()}</span>{sheet.number}</span>
      <span class="about stack">
        {readyMade.pitch}
        <span class="row">
          {#each tags(sheet) as tag (tag)}<span class="badge">{tag}</span>{/each}
          {#if taken.includes(readyMade.key)}
            <span class="badge" style:--tone="var(--gold)">{m.sheets_taken()}</span>
          {/if}
        </span>
      </span>
      <Cover label={m.sheets_take({ name: sheet.name })} onclick={() => take(readyMade)} />
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr / auto 1fr auto;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    background: linear-gradient(140deg, var(--raised), var(--sunken));
    transition:
      border-color var(--quick),
      box-shadow var(--quick);

    &:hover {
      border-color: var(--accent);
      box-shadow: 0 0 24px -8px var(--accent);
    }
  }

  .name {
    font-size: 1.5rem;
  }

  .number {
    align-self: start;
    color: var(--accent);
    font-size: 2.25rem;
  }

  .about {
    grid-column: 1 / -1;
    align-self: stretch;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .row {
    gap: var(--space-1);
  }
</style>
