<!-- @component Lets the GM put each entry of a recap in other words, or leave it out. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Recap } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import { getGame } from '$lib/room/game';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { entryWords, recapSections } from './recap-words';

  let { recap, onclose }: { recap: Recap; onclose: () => void } = $props();

  const room = getRoom();
  const game = getGame();
  const sections = recapSections(game);
  const entries = $derived([
    { seq: recap.episode.seq, label: m.memory_reword_opening(), own: '' },
    ...recap.sections.flatMap(({ section, events }) =>
      events.flatMap((event, index) => {
        const words = entryWords(game, section, event, room.view);
        if (!words) return [];
        const said = words.speaker ? m.log_pair({ label: words.speaker, value: words.text }) : words.text;
        // Messages fence names with invisible marks, which nobody should have to edit around.
        const own = [said, words.quote ?? []]
          .flat()
          .join('\n')
          .replaceAll(/[\u2066-\u2069]/g, '');
        return { seq: event.seq, label: `${sections[section]?.heading()} ${index + 1}`, own };
      }),
    ),
  ]);
  const path = (seq: number): string => `line${seq}`;
  const saved = $derived(
    Object.fromEntries(entries.map(({ seq, own }) => [path(seq), recap.reworded[seq] ?? own])),
  );
  const form = new Form(`recap:${untrack(() => recap.episode.seq)}`, () => saved);

  async function save(): Promise<boolean> {
    const typed = form.value;
    for (const { seq, own } of entries.filter((each) => typed[path(each.seq)] !== saved[path(each.seq)])) {
      const text = typed[path(seq)] ?? own;
      if (!(await form.send({ type: 'recap.reword', seq, text: text === own ? null : text }))) return false;
    }
    form.clear();
    return true;
  }
</script>

<Confirm
  title={m.memory_reword()}
  description={m.memory_reword_hint()}
  action={m.common_save()}
  size="md"
  draft={form}
  busy={form.busy}
  error={form.fault('text') ?? form.error}
  onconfirm={save}
  {onclose}
>
  {#each entries as { seq, label, own } (seq)}
    <div>
      <FormText {form} path={path(seq)} {label} rows={2} />
      {#if own && form.value[path(seq)] !== own}
        <Button variant="ghost" size="sm" onclick={() => form.set(path(seq), own)}>
          {m.memory_reword_restore()}
        </Button>
      {/if}
    </div>
  {/each}
</Confirm>
