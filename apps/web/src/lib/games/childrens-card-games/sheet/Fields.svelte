<script lang="ts">
  import { listText, m, statName } from '@plot-armor/messages';
  import type { CardInput, Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormNumber from '$lib/room/forms/FormNumber.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Stats from './Stats.svelte';

  let { form, character }: { form: Form; character?: Character } = $props();

  const room = getRoom();
  const number = $derived(form.get<number>('sheet.number'));
  const cards = $derived(form.get<CardInput[] | undefined>('cards') ?? []);
  const rolled = $derived(character !== undefined && (character.rolled || character.allowance !== null));
  const fixed = $derived(rolled && !room.isGm ? character?.sheet.number : undefined);
  const leaning = $derived(
    number <= 4 ? m.sheets_number_low() : number <= 6 ? m.sheets_number_middle() : m.sheets_number_high(),
  );
  const examples = {
    cardGames: m.sheets_example_card_games,
    bullshit: m.sheets_example_bullshit,
    friendship: m.sheets_example_friendship,
  };

  // A number left unsaved until a roll fixed the old one would have every other edit refused with it.
  $effect(() => {
    if (fixed && number !== fixed) form.set('sheet.number', fixed);
  });
</script>

<Columns>
  <div class="stack">
    <FormText {form} path="sheet.name" label={m.sheets_name()} />
    <FormText
      {form}
      path="sheet.shtick"
      label={m.term_shtick()}
      placeholder={m.sheets_example_shtick()}
      hint={m.sheets_shtick_hint()}
    />
    <FormText
      {form}
      path="sheet.deckTheme"
      label={m.term_deck_theme()}
      placeholder={m.sheets_example_theme()}
      hint={m.sheets_theme_hint()}
    />
    {#if cards.length > 0}
      <Fact label={m.rival_comes_with()}>
        <p class="small">{listText(cards.map(({ name }) => name))}</p>
        <Button variant="ghost" size="sm" onclick={() => form.set('cards', [])}>{m.rival_no_deck()}</Button>
      </Fact>
    {/if}
  </div>
  <div class="stack">
    <FormNumber
      {form}
      numbers={[2, 3, 4, 5, 6, 7, 8, 9]}
      {fixed}
      hint={fixed ? m.sheets_number_fixed() : leaning}
    />
    <Stats {number}>
      {#snippet specialty(stat)}
        <FormText
          {form}
          path="sheet.specialties.{stat}"
          label={m.sheets_specialty_of({ stat: statName(stat, room.view.settings) })}
          placeholder={examples[stat]()}
        />
      {/snippet}
    </Stats>
  </div>
</Columns>
