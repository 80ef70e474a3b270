<!-- @component S9: the GM's own subjects. A blank one stays ours, in each reader's language. -->
<script lang="ts">
  import { m, subjectText } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Columns from '$lib/ui/Columns.svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Button from '$lib/ui/Button.svelte';

  const room = getRoom();
  const form = new Form('subjects', () => ({
    lists: room.view.subjects.map((list) => list.map((text) => text ?? '')),
  }));
  let saved = $state(false);

  async function save(): Promise<void> {
    const lists = form.value.lists.map((list) => list.map((text) => text.trim() || null));
    saved = (await form.submit({ type: 'subjects.change', lists })) !== null;
  }
</script>

<FormFrame {form} onsubmit={save}>
  <p class="muted">{m.plot_lists_hint()}</p>
  <Columns>
    {#each room.view.subjects as subjects, list (list)}
      <div class="stack" style:gap="var(--space-1)">
        {#each subjects, index (index)}
          <FormText
            {form}
            path="lists.{list}.{index}"
            label={m.plot_list_place({ number: list + 1, face: index + 1 })}
            placeholder={subjectText(list, { face: index + 1, text: null })}
          />
        {/each}
      </div>
    {/each}
  </Columns>
  <div class="row" style:justify-content="end">
    <span class="muted small" role="status">{saved && !form.dirty ? m.plot_lists_saved() : ''}</span>
    <Button type="submit" variant="primary" busy={form.busy}>{m.common_save()}</Button>
  </div>
</FormFrame>
