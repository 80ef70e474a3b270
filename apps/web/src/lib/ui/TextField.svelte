<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { keepCaret } from './caret';
  import { guardComposition } from './enter';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & Omit<HTMLInputAttributes, 'value'> & { value: string };

  let { label, hideLabel, hint, error, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(control)}
    <input
      class="input"
      autocomplete="off"
      {...control}
      {...rest}
      bind:value
      {@attach keepCaret}
      {@attach guardComposition}
    />
  {/snippet}
</Field>
