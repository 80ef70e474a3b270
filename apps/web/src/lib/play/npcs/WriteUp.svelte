<!-- @component A player writes up an NPC for the GM to accept. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Sheet } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import type { SheetParts } from '$lib/room/game';
  import Button from '$lib/ui/Button.svelte';
  import { filledFrom } from './making';

  let { parts, finish }: { parts: SheetParts; finish: (id: string | null) => void } = $props();

  const form = new Form('write-up', () => ({ sheet: parts.blank as Sheet, portrait: null, note: '' }));

  async function send(): Promise<void> {
    const { sheet, portrait, note } = form.value;
    const whole = { ...filledFrom(parts.walkOn?.(sheet.name) ?? sheet, sheet) };
    finish(await form.submit({ type: 'npc.suggest', sheet: whole, portrait, note }));
  }

  export const footer = (): Snippet => actions;
</script>

{#snippet actions()}
  <Button variant="primary" type="submit" form={form.key} busy={form.busy}>{m.npcs_send()}</Button>
{/snippet}

<FormFrame {form} onsubmit={send}>
  <FormText {form} path="note" rows={2} label={m.npcs_known_how()} hint={m.npcs_write_up_help()} />
  <parts.Fields {form} />
</FormFrame>
