<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { withZod } from '$lib/table/files/load';
  import { packPicture } from '$lib/table/files/pictures';
  import { save } from '$lib/table/files/save';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  let status = $state<'idle' | 'busy' | 'failed'>('idle');

  async function write(): Promise<void> {
    status = 'busy';
    try {
      const { writeCharacterFile } = await withZod(() => import('@plot-armor/protocol/character-file'));
      const text = await writeCharacterFile(room.view, character, (id) => packPicture(room.id, id));
      save(new Blob([text], { type: 'application/json' }), character.name, 'json');
      status = 'idle';
    } catch {
      status = 'failed';
    }
  }
</script>

<Button
  size="sm"
  variant="ghost"
  label={m.files_export_character_label(character)}
  busy={status === 'busy'}
  onclick={write}
>
  <Download size={16} />{m.files_export_character()}
</Button>
{#if status === 'failed'}<Problem text={m.server_offline()} />{/if}
