<!-- @component Between a ladder's duels: how far the player has come, and who is next. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@plot-armor/messages';
  import { climbCommand, rungsFor } from '@plot-armor/messages/ladder';
  import { isInPlay } from '@plot-armor/referee';
  import ExportCharacter from '$lib/play/character-files/ExportCharacter.svelte';
  import PickCharacter from '$lib/play/sheets/PickCharacter.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { language } from '$lib/ui/language.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import LadderButton from './LadderButton.svelte';
  import Rungs from './Rungs.svelte';

  /** `brief` is for a table that others have joined, where the usual moves are shown too. */
  let { brief }: { brief: boolean } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { view } = $derived(room);
  const climber = $derived(room.mine.findLast(isInPlay));
  const rungs = $derived(rungsFor(view, (climber ?? room.mine.at(-1))?.name ?? '', language.current));
  const next = $derived(rungs.find(({ beaten }) => !beaten));
  const lastId = $derived(view.duel?.duelists[1] ?? '');
  const last = $derived(rungs.find(({ key }) => key === view.ladder[lastId]?.key));
  const heading = $derived(
    !next
      ? m.climb_done()
      : !climber
        ? m.climb_pick()
        : (next.isBoss ? m.climb_next_boss : m.climb_next)({
            name: next.name,
            number: rungs.indexOf(next) + 1,
            count: rungs.length,
          }),
  );
</script>

{#if !brief}
  <h2 id="your-move" class="display" tabindex="-1">{heading}</h2>
  {#if room.mine.length > 0}<Rungs {rungs} {next} />{/if}
  <p class="muted small">
    {!next ? m.climb_done_help() : climber ? m.climb_pitch(next) : m.climb_about()}
  </p>
{/if}
{#if next || !brief}
  <div class="row">
    {#if !next}
      <a class="button gold" href="/#new-table">{m.practice_real_table()}</a>
      <LadderButton anew />
    {:else if climber}
      <Button
        variant="gold"
        size="lg"
        busy={sender.busy}
        onclick={() => sender.send(climbCommand(climber.id, next))}
      >
        <Swords size={18} />{(next === last ? m.climb_again : m.climb_duel)(next)}
      </Button>
    {:else}
      <PickCharacter words={m.challenge_pick()} />
    {/if}
    {#if climber}<ExportCharacter character={climber} />{/if}
  </div>
  <Problem text={sender.error} />
{/if}
