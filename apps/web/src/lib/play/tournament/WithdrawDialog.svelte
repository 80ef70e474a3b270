<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();
</script>

<ConfirmCommand
  command={{ type: 'tournament.withdraw', characterId: character.id }}
  title={m.tournament_withdraw_title(character)}
  description={m.tournament_withdraw_help()}
  action={m.tournament_withdraw(character)}
  danger
  {onclose}
/>
