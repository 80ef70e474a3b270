<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import { keepCaret } from './caret';
  import { isSendKey } from './enter';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps, Omit<HTMLTextareaAttributes, 'value'> {
    value: string;
    /** Makes Enter send; Shift+Enter still breaks the line. */
    onenter?: () => void;
  }

  let { label, hideLabel, hint, error, value = $bindable(), rows = 2, onenter, ...rest }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (!onenter || !isSendKey(event)) return;
    event.preventDefault();
    onenter();
  }
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(control)}
    <textarea
      class="input"
      style:--rows={rows}
      {rows}
      {onkeydown}
      {...control}
      {...rest}
      bind:value
      {@attach keepCaret}></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    min-height: calc(var(--rows) * 1lh + 1.1rem);
    max-height: calc((var(--rows) + 3) * 1lh + 1.1rem);
    field-sizing: content;
    resize: none;
  }
</style>
