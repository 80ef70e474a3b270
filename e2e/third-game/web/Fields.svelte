<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';

  let { form }: { form: Form } = $props();
</script>

<FormText {form} path="sheet.name" label={m.sheets_name()} />
