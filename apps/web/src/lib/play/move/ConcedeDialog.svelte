<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { captainOf, duelOf, membersOf, type Character } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();

  const room = getRoom();
  const duel = $derived(duelOf(room.view, character.id));
  const fightsOn = $derived(duel !== undefined && membersOf(duel, captainOf(duel, character.id)).length > 1);
</script>

<ConfirmCommand
  command={{ type: 'duel.concede', characterId: character.id }}
  title={m.stage_concede()}
  description={(fightsOn ? m.box_concede_team : m.stage_concede_text)(character)}
  action={m.stage_concede()}
  danger
  {onclose}
/>
