<!-- @component Copies a character as a hidden NPC, with its notes and lines, and opens the copy. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';
  import { getRoom } from '$lib/room/context';
  import type { SheetParts } from '$lib/room/game';
  import type { Sender } from '$lib/room/sender.svelte';
  import { lookOf } from '$lib/ui/art/people/choose';
  import Button from '$lib/ui/Button.svelte';
  import { copyName } from './making';

  let { character, parts, sender }: { character: Character; parts: SheetParts; sender: Sender } = $props();

  const room = getRoom();

  async function duplicate(): Promise<void> {
    const { id, sheet, portrait, expressions, bio } = character;
    const taken = Object.values(room.view.characters).map(({ name }) => name);
    const characterId = await sender.send({
      type: 'character.create',
      sheet: { ...sheet, name: copyName(sheet.name, taken) },
      portrait,
      look: lookOf(character),
      expressions,
      bio,
      lines: room.view.characterLines[id],
      hidden: true,
      ...parts.belongings?.(room.view, id),
    } as NewCommand);
    if (!characterId) return;
    const text = room.view.characterNotes[id];
    if (text) await sender.send({ type: 'character.note', characterId, text });
    castDialogs(room).open = { dialog: 'sheet', characterId };
  }
</script>

<Button size="sm" variant="ghost" title={m.npcs_duplicate_hint()} busy={sender.busy} onclick={duplicate}>
  <Copy size={16} />{m.npcs_duplicate()}
</Button>
