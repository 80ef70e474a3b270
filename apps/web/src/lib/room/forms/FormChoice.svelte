<script lang="ts" generics="T">
  import Choice from '$lib/ui/Choice.svelte';
  import type { Form } from './form.svelte';

  interface Props {
    form: Form;
    path: string;
    label: string;
    hint?: string;
    options: readonly { value: T; label: string; hint?: string; disabled?: boolean }[];
  }

  let { form, path, ...field }: Props = $props();
</script>

<Choice
  {...field}
  error={form.fault(path)}
  bind:value={() => form.get<T>(path), (value) => form.set(path, value)}
/>
