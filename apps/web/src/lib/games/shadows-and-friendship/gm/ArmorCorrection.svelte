<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { armoredByRole, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import CorrectionForm from '$lib/play/corrections/CorrectionForm.svelte';

  let { character, ondone }: { character: Character; ondone: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const byRole = $derived(armoredByRole(room.view, character));
  let chosen = $state<boolean>();
  const plotArmor = $derived(chosen ?? character.plotArmor);
</script>

<CorrectionForm
  {sender}
  command={plotArmor === character.plotArmor
    ? null
    : { type: 'character.correct', characterId: character.id, plotArmor }}
  {ondone}
>
  <Checkbox
    label={m.gm_correct_armor()}
    hint={byRole ? m.gm_correct_armor_by_role() : undefined}
    disabled={byRole}
    bind:checked={() => plotArmor, (checked) => (chosen = checked)}
  />
</CorrectionForm>
