<!-- @component Starts as many of the open matches as fit, and says why the rest wait. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import { matchStarts } from '@plot-armor/referee';
  import { sendEach } from '$lib/play/duel/send-each';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { matchCommand, matchTrack, waitText } from './starts.svelte';

  let { onstarted }: { onstarted?: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const starts = $derived(matchStarts(room.view));
  const ready = $derived(starts.flatMap(({ match, waits }) => (waits ? [] : match)));
  const waiting = $derived(starts.flatMap(({ waits }) => waits ?? []));
  const reasons = $derived(
    new Set(
      waiting.map((wait) => (wait.code === 'dueling' ? m.tournament_wait_turn() : waitText(room.view, wait))),
    ),
  );

  async function start(): Promise<void> {
    const commands = ready.map((match) => matchCommand(room.view, match, matchTrack(room.id)));
    if (await sendEach(sender, commands)) onstarted?.();
  }
</script>

{#if ready[0]}
  <Button variant="gold" busy={sender.busy} onclick={start}>
    <Swords size={16} />
    {ready.length > 1
      ? m.tournament_start_all({ count: ready.length })
      : m.tournament_start_one({ match: duelName(room.view, { duelists: ready[0].sides }) })}
  </Button>
{/if}
{#if starts.length > 0}
  <p class="muted small">
    {#if ready.length > 0}{m.tournament_start_hint()}{/if}
    {#if waiting.length > 0}{[m.tournament_rest_wait({ count: waiting.length }), ...reasons].join(' ')}{/if}
  </p>
{/if}
<Problem text={sender.error} />

<style>
  p {
    flex: 1 1 10rem;
  }
</style>
