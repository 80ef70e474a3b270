<script lang="ts">
  import PictureField from './PictureField.svelte';
  import type { Form } from '$lib/room/forms/form.svelte';

  let { form, path, label }: { form: Form; path: string; label: string } = $props();
</script>

<PictureField
  {label}
  error={form.fault(path)}
  bind:busy={form.uploading}
  bind:value={() => form.get<string | null>(path), (picture) => form.set(path, picture)}
/>
