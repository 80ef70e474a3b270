<!-- @component A form that shows its refusal, and takes the reader to the first field at fault. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Form } from './form.svelte';

  let { form, onsubmit, children }: { form: Form; onsubmit: () => unknown; children: Snippet } = $props();

  function showFault(element: HTMLFormElement): void {
    if (!form.problem) return;
    void tick().then(() => {
      const field = element.querySelector('[role=alert]')?.parentElement;
      if (field === element) return element.lastElementChild?.scrollIntoView({ block: 'nearest' });
      field?.querySelector<HTMLElement>('input, textarea, select')?.focus();
      field?.scrollIntoView({ block: 'nearest' });
    });
  }
</script>

<form
  id={form.key}
  class="stack"
  novalidate
  onsubmit={(event) => {
    event.preventDefault();
    onsubmit();
  }}
  {@attach showFault}
>
  {@render children()}
  <Problem text={form.error} />
</form>
