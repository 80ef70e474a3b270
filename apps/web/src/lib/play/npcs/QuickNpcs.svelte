<!-- @component Makes several NPCs at once: walk-ons from their names, and rivals by surprise. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Look } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import type { Creation, SheetParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import { fittingLook, lookOf } from '$lib/ui/art/people/choose';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { freshRival } from './making';

  interface Props {
    parts: SheetParts;
    creation: (character: Creation) => NewCommand;
    finish: (id: string) => void;
  }

  type Drawn = Creation & { look?: Look };

  let { parts, creation, finish }: Props = $props();

  const room = getRoom();
  const sender = new Sender();
  const { surprise, walkOn, tags } = $derived(parts);
  const draft = new Draft(`${room.id}:quick-npcs`, { names: '', rivals: [] as Drawn[] });
  const { rivals } = $derived(draft.value);
  const names = $derived(draft.value.names.split('\n').filter((line) => line.trim()));
  const words = { surprise: m.sheets_surprise() };

  /** Gives a character a look that fits their sheet, unlike anyone at the table or in the list. */
  function drawn(character: Creation, listed: Drawn[]): Drawn {
    const others = [...Object.values(room.view.characters), ...listed];
    const looks = others.map(({ sheet, look }) => lookOf({ name: sheet.name, look }));
    return { ...character, look: fittingLook(character.sheet, looks, character.sheet.name) };
  }

  function addRival(): void {
    const others = [...Object.values(room.view.characters), ...rivals].map(({ sheet }) => sheet);
    if (surprise) rivals.unshift(drawn(freshRival(surprise, tags, others), rivals));
    sender.problem = null;
  }

  /** Each leaves the form as it is made, so that after a refusal the form holds just the rest. */
  async function create(): Promise<void> {
    const form = draft.value;
    const walkOns: Drawn[] = [];
    for (const name of names)
      if (walkOn) walkOns.push(drawn({ sheet: walkOn(name) }, [...rivals, ...walkOns]));
    const batch = [...walkOns, ...$state.snapshot(rivals).toReversed()] as Drawn[];
    const left = [...names];
    let id: string | null = null;
    for (const character of batch) {
      id = await sender.send(creation(character));
      if (!id) return;
      if (left.shift()) form.names = left.join('\n');
      else form.rivals.pop();
    }
    if (!id) return void (sender.problem = { code: 'invalid', message: m.npcs_none(words) });
    draft.clear();
    finish(id);
  }

  /** For the dialog's foot, where they stay put as the list grows. */
  export const footer = (): Snippet => actions;
</script>

{#snippet actions()}
  {#if surprise}<Button variant="gold" busy={sender.busy} onclick={addRival}>
      {m.sheets_surprise()}
    </Button>{/if}
  <Button variant="primary" busy={sender.busy} onclick={create}>
    {m.npcs_create({ count: names.length + rivals.length })}
  </Button>
{/snippet}

<fieldset class="stack" inert={sender.busy}>
  {#if walkOn}
    <TextArea
      label={m.npcs_names()}
      name="walk-ons"
      placeholder={m.npcs_names_example()}
      hint={m.npcs_names_hint()}
      bind:value={draft.value.names}
    />
  {/if}
  {#if surprise}<p class="muted small">{m.npcs_rivals_hint(words)}</p>{/if}
  <ul class="plain-list tiles" style:--tile="min(17rem, 100%)">
    {#each rivals as { sheet, look }, index (sheet)}
      <li class="panel">
        <Portrait name={sheet.name} {look} size="3.5rem" />
        <div class="stack">
          <TextField
            label={m.npcs_rival_name({ number: rivals.length - index })}
            hideLabel
            bind:value={sheet.name}
          />
          <p class="muted small">{[m.sheets_number_is(sheet), ...tags(sheet)].join(' · ')}</p>
        </div>
        <Button variant="ghost" size="sm" label={m.npcs_drop(sheet)} onclick={() => rivals.splice(index, 1)}>
          <X size={16} />
        </Button>
      </li>
    {/each}
  </ul>
</fieldset>
<Problem text={sender.problem?.fields?.[0]?.message ?? sender.error} />

<style>
  /* A list that grew would move the button that adds to it. */
  ul {
    align-content: start;
    overflow-y: auto;
    height: 16rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);

    .stack {
      --gap: var(--space-1);
    }
  }
</style>
