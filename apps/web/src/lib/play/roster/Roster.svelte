<!-- @component Several characters, in the order that they are ticked. -->
<script lang="ts">
  import { characterName, m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { FieldProps } from '$lib/ui/Field.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { playersOf, withChosen, type Hindered } from './choices';

  interface Props extends FieldProps {
    value: string[];
    among: Character[];
    max?: number;
    /** The number of the first one ticked, where their order matters. */
    first?: number;
    /** Offers to tick everyone, and nobody. */
    all?: boolean;
    hindered?: Hindered;
  }

  let {
    label,
    hint,
    error,
    value = $bindable(),
    among,
    max = Infinity,
    first,
    all,
    hindered,
  }: Props = $props();

  const room = getRoom();
  const notes = $props.id();
  const rest = $derived(among.filter(({ id }) => !value.includes(id)));
  const party = $derived(playersOf(rest).filter((id) => !hindered?.(id)));
  const full = $derived(value.length >= max);

  function add(ids: string[]): void {
    value = [...value, ...ids].slice(0, max);
  }
</script>

<fieldset class="stack" aria-describedby={notes}>
  <legend>{label}</legend>
  <div class="chips">
    {#each withChosen(room.view, among, value) as { id, name, portrait, look } (id)}
      {const place = $derived(value.indexOf(id))}
      <label class={{ ticked: place >= 0 }} title={characterName(room.view, id)}>
        <input
          type="checkbox"
          checked={place >= 0}
          disabled={full && place < 0}
          aria-invalid={place >= 0 && Boolean(hindered?.(id))}
          onchange={() => (place < 0 ? add([id]) : (value = value.filter((each) => each !== id)))}
        />
        <Portrait {name} {look} src={room.picture(portrait)} size="1.5rem" />
        <span class="truncate">{characterName(room.view, id)}</span>
        <b>
          {#if place >= 0 && first}{place + first}{:else if place >= 0}<span aria-hidden="true">✓</span>{/if}
        </b>
      </label>
    {/each}
  </div>
  <div class="row">
    <Button variant="ghost" size="sm" disabled={full || party.length === 0} onclick={() => add(party)}>
      {m.gm_whole_party()}
    </Button>
    {#if all}
      <Button variant="ghost" size="sm" onclick={() => add(rest.map(({ id }) => id))}>
        {m.gm_pick_rest()}
      </Button>
      <Button variant="ghost" size="sm" onclick={() => (value = [])}>{m.gm_pick_none()}</Button>
    {/if}
  </div>
  <div id={notes}>
    {#if hint}<p class="muted small">{hint}</p>{/if}
    {#each value as id (id)}<Problem text={hindered?.(id)} />{/each}
    <Problem text={error} />
  </div>
</fieldset>

<style>
  fieldset {
    --gap: var(--space-1);
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .chips {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-1);
    overflow-y: auto;
    max-height: 15.5rem;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.375rem;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-sm);

    &.ticked {
      border-color: var(--accent);
      background: var(--raised);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--text);
      outline-offset: -2px;
    }

    &:has(:disabled) {
      opacity: 0.45;
    }

    &:has([aria-invalid='true']) {
      --accent: var(--danger);
    }
  }

  b {
    color: var(--accent);
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }
</style>
