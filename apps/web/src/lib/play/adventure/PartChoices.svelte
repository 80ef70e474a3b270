<!-- @component What to take from a table: its parts, the things in each, and what belongs to this group's story. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import {
    bringsPlayers,
    isChosen,
    type Content,
    type ContentChoice,
    type TablePart,
  } from '@plot-armor/protocol/table-parts';
  import { hasGm, type View } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { withZod } from '$lib/table/files/load';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import { contentWords, partWords } from './parts';

  interface Props {
    offered: readonly TablePart[];
    parts: TablePart[];
    choice: Record<keyof ContentChoice, string[]>;
  }

  let { offered, parts = $bindable(), choice = $bindable() }: Props = $props();

  const room = getRoom();
  const words = $derived(partWords(room.view));
  let contentsOf = $state<(view: View, isNewGroup: boolean) => Content[]>();
  const contents = $derived(
    (contentsOf?.(room.view, hasGm(room.view) && !bringsPlayers(parts)) ?? []).filter(
      // A host takes only their own characters.
      ({ id, part }) => room.isGm || part !== 'characters' || room.view.characters[id]?.seatId === room.you,
    ),
  );
  const takenIds = $derived(new Set(contents.flatMap((each) => (isChosen(each, choice) ? each.id : []))));
  const story = $derived(
    contents.filter(
      ({ story, part, ownerId }) => story && parts.includes(part) && (!ownerId || takenIds.has(ownerId)),
    ),
  );

  void withZod(() => import('@plot-armor/protocol/adventure-file')).then((code) => ({ contentsOf } = code));

  /** Characters cannot come without their players. */
  function choosePart(part: TablePart, on: boolean): void {
    const changed = [part];
    if (part === (on ? 'characters' : 'players')) changed.push('players', 'characters');
    parts = offered.filter((each) => (changed.includes(each) ? on : parts.includes(each)));
  }

  function choose({ id, story }: Content, on: boolean): void {
    const listed = (ids: string[], isIn: boolean): string[] => [
      ...ids.filter((each) => each !== id),
      ...(isIn ? [id] : []),
    ];
    choice = {
      include: listed(choice.include, Boolean(story) && on),
      exclude: listed(choice.exclude, !story && !on),
    };
  }
</script>

{#snippet box(content: Content)}
  <Checkbox
    {...contentWords(room.view, content)}
    bind:checked={() => takenIds.has(content.id), (on) => choose(content, on)}
  />
{/snippet}

<fieldset class="stack">
  <legend class="eyebrow">{m.adventure_parts()}</legend>
  {#each offered as part (part)}
    {const things = $derived(contents.filter((each) => each.part === part && !each.story))}
    <div>
      <Checkbox {...words[part]} bind:checked={() => parts.includes(part), (on) => choosePart(part, on)} />
      {#if things.length > 0 && parts.includes(part)}
        {const taken = $derived(things.filter(({ id }) => takenIds.has(id)))}
        <details>
          <summary class="small truncate">
            <b>{m.adventure_taken({ taken: taken.length, count: things.length })}</b>
            <span class="muted">{taken.map((each) => contentWords(room.view, each).label).join(' · ')}</span>
          </summary>
          <div class="stack">
            {#each things as content (content.id)}{@render box(content)}{/each}
          </div>
        </details>
      {/if}
    </div>
  {/each}
</fieldset>

{#if story.length > 0}
  <fieldset class="stack">
    <legend class="eyebrow">{m.adventure_story()}</legend>
    <p class="muted small">{m.adventure_story_about()}</p>
    {#each story as content (content.id)}{@render box(content)}{/each}
  </fieldset>
{/if}

<style>
  fieldset,
  .stack {
    --gap: var(--space-2);
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-2);
  }

  details {
    margin: var(--space-1) 0 0 calc(1.125rem + var(--space-2));
  }

  summary {
    display: list-item;
    margin-bottom: var(--space-1);
    padding: var(--space-1) 0;
    cursor: pointer;
  }
</style>
