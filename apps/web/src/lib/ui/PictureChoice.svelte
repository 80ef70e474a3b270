<!-- @component One of many options, each shown as a small picture. The arrow keys move between them. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: T;
    options: readonly { value: T; label: string }[];
    /** The least width of an option. */
    width: string;
    picture: Snippet<[T]>;
    /** Writes each option's name under it. Otherwise only the chosen one is named, beside the label. */
    captions?: boolean;
    /** A button at the end of the label's line. */
    action?: Snippet;
  }

  let { label, value = $bindable(), options, width, picture, captions, action }: Props = $props();

  const name = $props.id();
</script>

<div class="choice">
  <div class="head">
    <b id={name}>{label}</b>
    {#if !captions}<span class="muted">{options.find((option) => option.value === value)?.label}</span>{/if}
    {@render action?.()}
  </div>
  <div class="options" role="radiogroup" aria-labelledby={name} style:--width={width}>
    {#each options as option (option.value)}
      <label title={option.label}>
        <input type="radio" {name} value={option.value} bind:group={value} />
        {@render picture(option.value)}
        <span class={captions ? 'caption' : 'sr-only'}>{option.label}</span>
      </label>
    {/each}
  </div>
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);

    span {
      flex: 1;
    }
  }

  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--width), 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    border-radius: var(--radius);
    background: var(--raised);
  }

  /* The radio button lies over its picture, and is its frame. */
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;

    &:hover {
      border-color: var(--text);
    }

    &:checked {
      border: 2px solid var(--ground);
      box-shadow: 0 0 0 3px var(--gold);
    }

    &:focus-visible {
      outline-offset: 4px;
    }
  }

  .caption {
    display: block;
    padding: var(--space-1);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
