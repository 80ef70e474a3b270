<!-- @component Picks the face with which a character says its lines on the stage. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { expressionsOf, faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { expressionName } from '$lib/ui/expression-name';

  interface Props {
    character: Character;
    picked?: string;
    onpick: (expression: string | null) => void;
  }

  let { character, picked, onpick }: Props = $props();

  const room = getRoom();
  const group = $props.id();
  const labels = $derived(expressionsOf(character));
  const nameOf = (label?: string): string => (label ? expressionName(label) : m.talk_usual_face());
</script>

{#if labels.length > 0}
  <div role="radiogroup" aria-label={m.talk_expression()}>
    {#each [undefined, ...labels] as label (label ?? '')}
      <label class={{ picked: label === picked }} title={nameOf(label)}>
        <input
          type="radio"
          name={group}
          aria-label={nameOf(label)}
          checked={label === picked}
          onchange={() => onpick(label ?? null)}
        />
        <Portrait {...faceOf(character, room, label)} size="2.1rem" />
      </label>
    {/each}
    <span class="muted small truncate" aria-hidden="true">{nameOf(picked)}</span>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--space-1);
  }

  label {
    position: relative;
    padding-bottom: 2px;
    border-bottom: 3px solid transparent;
    opacity: 0.7;

    &:focus-within {
      outline: 2px solid var(--accent);
    }
  }

  .picked {
    border-color: var(--gold);
    opacity: 1;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    flex: 1 1 0;
  }
</style>
