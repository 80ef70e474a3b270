<script lang="ts">
  import { goalName, m, roleName, styleName } from '@plot-armor/messages';
  import {
    goals,
    roles,
    shadowsSheetOf,
    styles,
    type Character,
    type ShadowsSheet,
  } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormChoice from '$lib/room/forms/FormChoice.svelte';
  import FormNumber from '$lib/room/forms/FormNumber.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import CardRows from './CardRows.svelte';
  import DeckRows from './DeckRows.svelte';
  import { roleNote } from './role-note';
  import Stats from './Stats.svelte';

  let { form, character }: { form: Form; character?: Character } = $props();

  const room = getRoom();
  const sheet = $derived(form.get<ShadowsSheet>('sheet'));
  const listedGoal = $derived(goals.find((goal) => goal === sheet.goal) ?? '');
</script>

<Columns>
  <div class="stack">
    <FormText {form} path="sheet.name" label={m.sheets_name()} placeholder={m.sheets_example_name()} />
    <FormChoice
      {form}
      path="sheet.style"
      label={m.sheets_style()}
      options={styles.map((value) => ({ value, label: styleName(value) }))}
    />
    <FormChoice
      {form}
      path="sheet.role"
      label={m.sheets_role()}
      hint={roleNote(room.view, sheet.role, character?.id)}
      options={roles.map((value) => ({ value, label: roleName(value) }))}
    />
    <Select
      label={m.sheets_goal()}
      hint={m.sheets_player_goal_line()}
      options={[
        ...goals.map((value) => ({ value, label: goalName(value) })),
        { value: '', label: m.sheets_own_goal_choice() },
      ]}
      bind:value={() => listedGoal, (goal) => form.set('sheet.goal', goal)}
    />
    {#if !listedGoal}<FormText {form} path="sheet.goal" label={m.sheets_own_goal()} />{/if}
  </div>
  <div class="stack">
    <FormNumber {form} numbers={[2, 3, 4, 5]} />
    <Stats number={sheet.number} />
    <FormText
      {form}
      path="sheet.outfit"
      label={m.sheets_outfit()}
      placeholder={m.sheets_example_outfit()}
      hint={character && shadowsSheetOf(character).outfit ? m.sheets_outfit_hint() : undefined}
    />
    <DeckRows {form} />
    <FormText
      {form}
      path="sheet.duelDisk"
      label={m.sheets_duel_disk()}
      placeholder={m.sheets_example_disk()}
    />
    <Checkbox
      label={m.sheets_motorcycle()}
      bind:checked={() => sheet.motorcycle, (on) => form.set('sheet.motorcycle', on)}
    />
    <CardRows {form} />
  </div>
</Columns>
