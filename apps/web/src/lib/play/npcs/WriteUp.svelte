<!-- @component A player writes up an NPC for the GM to accept. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Look, Sheet } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import PortraitFields from '$lib/play/looks/PortraitFields.svelte';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import type { SheetParts } from '$lib/room/game';
  import { fittingLook, lookOf } from '$lib/ui/art/people/choose';
  import Button from '$lib/ui/Button.svelte';
  import { filledFrom } from './making';

  let { parts, finish }: { parts: SheetParts; finish: (id: string | null) => void } = $props();

  const form = new Form('write-up', () => ({
    sheet: parts.blank as Sheet,
    portrait: null,
    look: undefined as Look | undefined,
    note: '',
  }));
  const others = Object.values(getRoom().view.characters).map(lookOf);
  const offered = $derived(fittingLook(form.value.sheet, others, `write-up ${others.length}`));

  async function send(): Promise<void> {
    const { sheet, portrait, look = offered, note } = form.value;
    const whole = { ...filledFrom(parts.walkOn?.(sheet.name) ?? sheet, sheet) };
    finish(await form.submit({ type: 'npc.suggest', sheet: whole, portrait, look, note }));
  }

  export const footer = (): Snippet => actions;
</script>

{#snippet actions()}
  <Button variant="primary" type="submit" form={form.key} busy={form.busy}>{m.npcs_send()}</Button>
{/snippet}

<FormFrame {form} onsubmit={send}>
  <FormText {form} path="note" rows={2} label={m.npcs_known_how()} hint={m.npcs_write_up_help()} />
  <PortraitFields {form} {offered} />
  <parts.Fields {form} />
</FormFrame>
