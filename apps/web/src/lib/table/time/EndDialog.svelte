<!-- @component Asks before a scene, episode or story ends, and shows what that will do. -->
<script lang="ts">
  import { listText, m, periodName, seatName } from '@plot-armor/messages';
  import { othersDueling, spansEndedBy, type Span } from '@plot-armor/referee';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import type { GmParts } from '$lib/room/game';
  import { carriedOver } from './carried-over';
  import { endLabel } from './spans';

  let { span, parts, onclose }: { span: Span; parts: GmParts; onclose: () => void } = $props();

  const room = getRoom();
  const { view } = $derived(room);
  const nameOf = (each: Span): string => periodName(view.room.ruleset, each, view.time[each].number);
  const ending = $derived(
    parts.ending?.(view, span, room.you ?? '') ?? { characters: [], notes: [], settled: [] },
  );
  const alsoEnded = $derived(spansEndedBy(span).slice(0, -1).toReversed().map(nameOf));
  const asked = $derived(span === 'scene' || room.isGm ? [] : othersDueling(view, room.you ?? ''));
  const notes = $derived([
    asked.length > 0 && m.ask_end_needs({ names: listText(asked.map((id) => seatName(view, id))) }),
    alsoEnded.length > 0 && m.gm_end_also({ periods: listText(alsoEnded) }),
    ending.characters.length === 0 && m.gm_end_nothing(),
    ...ending.notes,
    span !== 'scene' && m.gm_end_dice(),
    m.gm_end_no_undo(),
  ]);
  const form = new Form('ending', () => ({ teaser: '' }));
  const hasTeaser = $derived(span !== 'scene' && room.isHost);

  async function end(): Promise<boolean> {
    const sent =
      span !== 'scene' && hasTeaser
        ? form.submit({ type: `${span}.end`, ...form.changes })
        : form.send({ type: `${span}.end` });
    return (await sent) !== null;
  }
</script>

<Confirm
  busy={form.busy}
  error={form.error}
  onconfirm={end}
  title={m.gm_end_title({ period: nameOf(span) })}
  action={endLabel(parts, span)}
  {onclose}
>
  {#each ending.characters as { character, lines } (character.id)}
    {const { name } = $derived(character)}
    <section aria-label={name}>
      <Portrait {...faceOf(character, room)} />
      <div>
        <b>{name}</b>
        {#each lines as line (line)}<p class="small">{line}</p>{/each}
      </div>
    </section>
  {/each}
  <ul class="muted">
    {#each carriedOver(view, ending.settled) as note, index (index)}<li class="open">{note}</li>{/each}
    {#each notes.filter(Boolean) as note (note)}<li>{note}</li>{/each}
  </ul>
  {#if hasTeaser}
    <FormText {form} path="teaser" label={m.memory_teaser()} hint={m.memory_teaser_hint()} rows={2} />
  {/if}
</Confirm>

<style>
  section {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }

  .open {
    color: var(--gold);
  }

  ul {
    padding-left: var(--space-4);
  }
</style>
