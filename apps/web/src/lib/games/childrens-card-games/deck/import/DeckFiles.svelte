<!-- @component The deck editor's ways in and out. -->
<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Download from '@lucide/svelte/icons/download';
  import { m } from '@plot-armor/messages';
  import type { Card, Character } from '@plot-armor/referee';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { withZod } from '$lib/table/files/load';
  import { save } from '$lib/table/files/save';
  import { deckWords } from './words';

  let { character, deck, writable }: { character: Character; deck: Card[]; writable: boolean } = $props();

  let importing = $state(false);
  let failed = $state(false);

  async function exportCsv(): Promise<void> {
    const lists = await withZod(() => import('@plot-armor/protocol/deck-list')).catch(() => null);
    failed = !lists;
    if (lists)
      save(new Blob([lists.deckCsv(deck, deckWords())], { type: 'text/csv' }), character.name, 'csv');
  }
</script>

{#if writable}
  <Button onclick={() => (importing = true)}><ClipboardList size={18} />{m.files_import_deck()}</Button>
{/if}
{#if deck.length > 0}
  <Button variant="ghost" onclick={exportCsv}><Download size={18} />{m.files_export_deck()}</Button>
{/if}
{#if failed}<Problem text={m.common_load_failed()} />{/if}
{#if importing}
  <Lazy
    load={() => withZod(() => import('./DeckImport.svelte'))}
    props={{ character, onclose: () => (importing = false) }}
  />
{/if}
