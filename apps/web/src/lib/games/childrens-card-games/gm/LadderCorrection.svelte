<!-- @component Corrects what the reroll ladder leaves on a character. Only what was touched is sent. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { boxName, injuryKindName, m, severityName } from '@plot-armor/messages';
  import {
    rerollBoxes,
    injuryKinds,
    severities,
    type Box,
    type Character,
    type Injury,
  } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import CorrectionForm from '$lib/play/corrections/CorrectionForm.svelte';

  type Written = Omit<Injury, 'id'>;
  type Row = Written & { id?: number };

  let { character, ondone }: { character: Character; ondone: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  // Edits are laid over the live character, so that whatever play does to it meanwhile stays.
  const boxes = $state<Partial<Record<Box, boolean>>>({});
  /** By the injury's id, where null removes it. */
  const edited = $state<Record<number, Partial<Written> | null>>({});
  let added = $state<Written[]>([]);
  const flags = $state<{ incapacitated?: boolean; dead?: false }>({});
  const rerolls = $derived(rerollBoxes.filter((box) => boxes[box] ?? character.rerolls.includes(box)));
  const injuries: Row[] = $derived([
    ...character.injuries.flatMap((each) =>
      edited[each.id] === null ? [] : { ...each, ...edited[each.id] },
    ),
    ...added,
  ]);
  const changes = $derived({
    ...flags,
    ...(Object.keys(boxes).length > 0 && { rerolls }),
    ...(Object.keys(edited).length + added.length > 0 && {
      injuries,
      shown: character.injuries.map(({ id }) => id),
    }),
  });
  const changed = $derived(Object.values(changes).some((value) => value !== undefined));

  function edit(row: Row, change: Partial<Written>): void {
    if (row.id) edited[row.id] = { ...edited[row.id], ...change };
    else Object.assign(row, change);
  }

  function remove(row: Row): void {
    if (row.id) edited[row.id] = null;
    else added = added.filter((each) => each !== row);
  }
</script>

<CorrectionForm
  {sender}
  command={changed
    ? { type: 'character.correct', characterId: character.id, ...$state.snapshot(changes) }
    : null}
  {ondone}
>
  <fieldset class="boxes">
    <legend class="eyebrow">{m.gm_correct_rerolls()}</legend>
    {#each rerollBoxes as box (box)}
      <Checkbox
        label={boxName(box, room.view.settings)}
        bind:checked={() => rerolls.includes(box), (unspent) => (boxes[box] = unspent)}
      />
    {/each}
  </fieldset>
  <fieldset class="stack">
    <legend class="eyebrow">{m.gm_correct_injuries()}</legend>
    {#each injuries as injury, index (injury.id ?? injury)}
      <div class="injury">
        <Select
          label={m.gm_injury_severity()}
          hideLabel
          options={severities.map((value) => ({ value, label: severityName(value) }))}
          bind:value={() => injury.severity, (severity) => edit(injury, { severity })}
        />
        <Select
          label={m.gm_injury_kind()}
          hideLabel
          options={injuryKinds.map((value) => ({ value, label: injuryKindName(value) }))}
          bind:value={() => injury.kind, (kind) => edit(injury, { kind })}
        />
        <TextField
          label={m.gm_injury_note()}
          hideLabel
          placeholder={m.gm_injury_note()}
          error={sender.fault(`injuries.${index}.note`)}
          bind:value={() => injury.note, (note) => edit(injury, { note })}
        />
        <Button variant="ghost" label={m.gm_injury_remove()} onclick={() => remove(injury)}>
          <Trash size={16} />
        </Button>
      </div>
    {/each}
    <div>
      <Button size="sm" onclick={() => added.push({ severity: 'minor', kind: 'physical', note: '' })}>
        <Plus size={16} />{m.gm_injury_add()}
      </Button>
    </div>
  </fieldset>
  <Checkbox
    label={m.log_field_incapacitated()}
    bind:checked={
      () => flags.incapacitated ?? character.incapacitated, (checked) => (flags.incapacitated = checked)
    }
  />
  {#if character.dead}
    <Checkbox
      label={m.log_field_alive()}
      bind:checked={() => flags.dead === false, (alive) => (flags.dead = alive ? false : undefined)}
    />
  {/if}
</CorrectionForm>

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-1);
  }

  .injury {
    display: grid;
    grid-template-columns: 1fr 1fr 2fr auto;
    align-items: start;
    gap: var(--space-1);
  }

  @media (width < 30rem) {
    .injury {
      grid-template-columns: 1fr 1fr auto;

      > :global(:nth-child(3)) {
        grid-area: 2 / span 2;
      }
    }
  }
</style>
