<!-- @component Asks before a scene, episode or story ends, and shows what that will do. -->
<script lang="ts">
  import { boxName, injuryName, listText, m, periodName, severityName } from '@plot-armor/messages';
  import { conflictOf, runningDuel, spansEndedBy, type Span } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { consequences, type Consequence } from './ending';
  import { endLabel } from './spans';

  let { span, onclose }: { span: Span; onclose: () => void } = $props();

  const room = getRoom();
  const { view } = $derived(room);
  const nameOf = (each: Span): string => periodName(view.room.ruleset, each, view.time[each].number);
  const changes = $derived(consequences(view, span));
  const alsoEnded = $derived(spansEndedBy(span).slice(0, -1).toReversed().map(nameOf));
  const notes = $derived([
    alsoEnded.length > 0 && m.gm_end_also({ periods: listText(alsoEnded) }),
    changes.length === 0 && m.gm_end_nothing(),
    runningDuel(view) && m.gm_end_duel_continues(),
    view.time.downtime && m.gm_end_downtime_ends(),
    span !== 'scene' && m.gm_end_dice(),
    m.gm_end_no_undo(),
  ]);

  function linesOf({ character, accepts, recovers }: Consequence): string[] {
    const { healed = [], refreshed = [], revived = false } = recovers ?? {};
    return [
      accepts && m.gm_end_accepts(),
      accepts &&
        character.pending?.purpose === 'conflict' &&
        conflictOf(view, character.id) &&
        m.gm_end_conflict_lost(),
      accepts &&
        character.pending?.purpose === 'final' &&
        !view.settings.finalRollForgives &&
        m.gm_end_duel_lost(),
      accepts?.injury && m.gm_end_injures({ severity: severityName(accepts.injury) }),
      healed.length > 0 && m.gm_end_heals({ injuries: listText(healed.map((injury) => injuryName(injury))) }),
      revived && m.gm_end_revives(),
      refreshed.length > 0 &&
        m.gm_end_refreshes({ boxes: listText(refreshed.map((box) => boxName(box, view.settings))) }),
    ].filter((line) => typeof line === 'string');
  }
</script>

<ConfirmCommand
  command={{ type: `${span}.end` }}
  title={m.gm_end_title({ period: nameOf(span) })}
  action={endLabel(view.room.ruleset, span)}
  {onclose}
>
  {#each changes as change (change.character.id)}
    {const { name, portrait } = $derived(change.character)}
    <section aria-label={name}>
      <Portrait {name} src={room.picture(portrait)} />
      <div>
        <b>{name}</b>
        {#each linesOf(change) as line (line)}<p class="small">{line}</p>{/each}
      </div>
    </section>
  {/each}
  <ul class="muted">
    {#each notes.filter(Boolean) as note (note)}<li>{note}</li>{/each}
  </ul>
</ConfirmCommand>

<style>
  section {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }

  ul {
    padding-left: var(--space-4);
  }
</style>
