<!-- @component One of a few options, as a row of tiles. -->
<script lang="ts" generics="T">
  import type { FieldProps } from './Field.svelte';
  import Problem from './Problem.svelte';

  interface Props extends FieldProps {
    value: T;
    options: readonly { value: T; label: string; hint?: string; disabled?: boolean }[];
    onchange?: (value: T) => void;
  }

  let { label, hideLabel, hint, error, value = $bindable(), options, onchange }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={{ 'sr-only': hideLabel }}>{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      <label class={{ wide: option.hint }}>
        <input
          type="radio"
          {name}
          value={option.value}
          disabled={option.disabled}
          bind:group={value}
          onchange={() => onchange?.(option.value)}
        />
        <b>{option.label}</b>
        {#if option.hint}<small class="muted small">{option.hint}</small>{/if}
      </label>
    {/each}
  </div>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  <Problem text={error} />
</fieldset>

<style>
  fieldset {
    position: relative;
    display: grid;
    gap: var(--space-1);
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    align-content: start;
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.9375rem;
    text-align: center;

    &.wide {
      flex-basis: 10rem;
      padding-block: var(--space-2);
      text-align: start;
    }

    &:has(:checked) {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--accent) 14%, var(--sunken));
      box-shadow: inset 0 -3px 0 var(--accent);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--text);
      outline-offset: 2px;
    }

    &:has(:disabled) {
      opacity: 0.45;
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }
</style>
