<!-- @component Edits a character's labelled portraits. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { limits, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import PictureField from '$lib/table/pictures/PictureField.svelte';
  import { moodOf, moods } from '$lib/ui/art/moods';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { expressionName } from '$lib/ui/expression-name';
  import Fact from '$lib/ui/Fact.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Select from '$lib/ui/Select.svelte';

  let { form }: { form: Form } = $props();

  const room = getRoom();
  const path = 'expressions';
  const rows = $derived(form.get<NonNullable<Character['expressions']>>(path));
  const labels = $derived(rows.map(({ label }) => label.trim()));

  function add(picture: string | null): void {
    form.set(path, [...rows, { label: moods.find((mood) => !labels.includes(mood)) ?? '', picture }]);
  }
</script>

<Fact label={m.sheets_expressions()} note={m.sheets_expressions_hint()}>
  <div class="tiles" style:--tile="min(17rem, 100%)">
    {#each rows as { label, picture }, index (index)}
      {const place = $derived({ number: index + 1 })}
      <div class="expression">
        <Portrait name={label} src={room.picture(picture)} size="4rem" />
        <div class="stack">
          <Select
            label={m.sheets_expression(place)}
            options={[
              ...moods.map((value) => ({
                value,
                label: expressionName(value),
                disabled: value !== label && labels.includes(value),
              })),
              { value: '', label: m.sheets_expression_own() },
            ]}
            bind:value={() => moodOf(label) ?? '', (mood) => form.set(`${path}.${index}.label`, mood)}
          />
          {#if !moodOf(label)}
            <FormText {form} path="{path}.{index}.label" label={m.sheets_expression_label(place)} />
          {/if}
          {#if label && labels.indexOf(label.trim()) < index}<Problem
              text={m.sheets_expression_twice()}
            />{/if}
          <Problem text={form.fault(`${path}.${index}.picture`)} />
        </div>
        <Button
          variant="ghost"
          label={m.sheets_remove_expression(place)}
          onclick={() => form.set(path, rows.toSpliced(index, 1))}
        >
          <Trash size={16} />
        </Button>
      </div>
    {/each}
  </div>
  {#if rows.length < limits.expressions}
    <PictureField label={m.sheets_add_expression()} bind:busy={form.uploading} bind:value={() => null, add} />
  {/if}
</Fact>

<style>
  .expression {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }

  .stack {
    gap: var(--space-1);
  }
</style>
