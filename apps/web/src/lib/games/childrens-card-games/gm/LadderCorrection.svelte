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

  let { character, ondone }: { character: Character; ondone: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const changes = $state<{ rerolls?: Box[]; injuries?: Written[]; incapacitated?: boolean; dead?: false }>(
    {},
  );
  const { rerolls, injuries, incapacitated } = $derived({ ...character, ...changes });
  const changed = $derived(Object.values(changes).some((value) => value !== undefined));

  function setBox(box: Box, unspent: boolean): void {
    changes.rerolls = unspent ? [...rerolls, box] : rerolls.filter((each) => each !== box);
  }

  function edit(index: number, change: Partial<Written>): void {
    changes.injuries = injuries.map((injury, at) => (at === index ? { ...injury, ...change } : injury));
  }
</script>

<CorrectionForm
  {sender}
  command={changed ? { type: 'character.correct', characterId: character.id, ...changes } : null}
  {ondone}
>
  <fieldset class="boxes">
    <legend class="eyebrow">{m.gm_correct_rerolls()}</legend>
    {#each rerollBoxes as box (box)}
      <Checkbox
        label={boxName(box, room.view.settings)}
        bind:checked={() => rerolls.includes(box), (unspent) => setBox(box, unspent)}
      />
    {/each}
  </fieldset>
  <fieldset class="stack">
    <legend class="eyebrow">{m.gm_correct_injuries()}</legend>
    {#each injuries as injury, index (index)}
      <div class="injury">
        <Select
          label={m.gm_injury_severity()}
          hideLabel
          options={severities.map((value) => ({ value, label: severityName(value) }))}
          bind:value={() => injury.severity, (severity) => edit(index, { severity })}
        />
        <Select
          label={m.gm_injury_kind()}
          hideLabel
          options={injuryKinds.map((value) => ({ value, label: injuryKindName(value) }))}
          bind:value={() => injury.kind, (kind) => edit(index, { kind })}
        />
        <TextField
          label={m.gm_injury_note()}
          hideLabel
          placeholder={m.gm_injury_note()}
          error={sender.fault(`injuries.${index}.note`)}
          bind:value={() => injury.note, (note) => edit(index, { note })}
        />
        <Button
          variant="ghost"
          label={m.gm_injury_remove()}
          onclick={() => (changes.injuries = injuries.toSpliced(index, 1))}
        >
          <Trash size={16} />
        </Button>
      </div>
    {/each}
    <div>
      <Button
        size="sm"
        onclick={() => (changes.injuries = [...injuries, { severity: 'minor', kind: 'physical', note: '' }])}
      >
        <Plus size={16} />{m.gm_injury_add()}
      </Button>
    </div>
  </fieldset>
  <Checkbox
    label={m.log_field_incapacitated()}
    bind:checked={() => incapacitated, (checked) => (changes.incapacitated = checked)}
  />
  {#if character.dead}
    <Checkbox
      label={m.log_field_alive()}
      bind:checked={() => changes.dead === false, (alive) => (changes.dead = alive ? false : undefined)}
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
