<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Form } from './form.svelte';
  import FormChoice from './FormChoice.svelte';

  interface Props {
    form: Form;
    numbers: number[];
    hint?: string;
    /** The only number that may be picked. */
    fixed?: number;
  }

  let { form, numbers, hint, fixed }: Props = $props();

  const options = $derived(
    numbers.map((value) => ({ value, label: String(value), disabled: value !== (fixed ?? value) })),
  );
</script>

<FormChoice {form} path="sheet.number" label={m.sheets_number()} {options} {hint} />
