<!-- @component A form's `lines`: what an NPC says in a duel, as it is typed, one line to a row. -->
<script lang="ts" module>
  import { lineMoments, type LineMoment, type Lines } from '@plot-armor/referee';

  export type TypedLines = Record<LineMoment, string>;

  export function typedLines(lines: Lines = {}): TypedLines {
    const texts = lineMoments.map((moment) => [moment, lines[moment]?.join('\n') ?? '']);
    return Object.fromEntries(texts) as TypedLines;
  }

  export function linesFrom(typed: TypedLines): Lines {
    const rowsOf = (moment: LineMoment): string[] => typed[moment].split('\n').filter((row) => row.trim());
    return Object.fromEntries(
      lineMoments.map((moment) => [moment, rowsOf(moment)] as const).filter(([, rows]) => rows.length > 0),
    );
  }
</script>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Form } from '$lib/room/forms/form.svelte';
  import { momentNames } from '$lib/table/talk/LinesMenu.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  let { form }: { form: Form } = $props();

  function faultAt(path: string): string | undefined {
    const rowFaults = form
      .get<string>(path)
      .split('\n')
      .map((_, index) => {
        const fault = form.fault(`${path}.${index}`);
        return fault && m.npc_lines_row({ number: index + 1, fault });
      });
    return form.fault(path) ?? rowFaults.find(Boolean);
  }
</script>

<Fact label={m.npc_lines()}>
  <p class="muted small">{m.npc_lines_hint({ card: '{card}', foe: '{foe}' })}</p>
  <div class="tiles" style:--tile="min(20rem, 100%)">
    {#each lineMoments as moment (moment)}
      {const path = `lines.${moment}`}
      <TextArea
        label={momentNames[moment]()}
        name="{form.key}:{path}"
        error={faultAt(path)}
        rows={3}
        bind:value={() => form.get<string>(path), (text) => form.set(path, text)}
      />
    {/each}
  </div>
</Fact>
