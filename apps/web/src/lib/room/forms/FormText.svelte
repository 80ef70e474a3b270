<script lang="ts">
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Form } from './form.svelte';

  interface Props {
    form: Form;
    path: string;
    label: string;
    hint?: string;
    placeholder?: string;
    /** Makes it a text area. */
    rows?: number;
  }

  let { form, path, rows, ...words }: Props = $props();

  const field = $derived({ ...words, name: `${form.key}:${path}`, error: form.fault(path) });
  const get = (): string => form.get(path);
  const set = (text: string): void => form.set(path, text);
</script>

{#if rows}
  <TextArea {...field} {rows} bind:value={get, set} />
{:else}
  <TextField {...field} bind:value={get, set} />
{/if}
