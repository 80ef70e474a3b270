<script lang="ts" generics="T">
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    value: T;
    options: readonly { value: T; label: string; disabled?: boolean }[];
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, disabled, onchange, ...field }: Props = $props();
</script>

<Field {...field}>
  {#snippet children(control)}
    <select class="input" {...control} {disabled} bind:value onchange={() => onchange?.(value)}>
      {#each options as option (option.value)}
        <option value={option.value} disabled={option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
