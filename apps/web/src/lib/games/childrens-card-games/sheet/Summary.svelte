<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { cardGamesSheetOf, type Character } from '@plot-armor/referee';
  import RerollBoxes from './RerollBoxes.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import Injury from './Injury.svelte';
  import Stats from './Stats.svelte';

  let { character, brief }: { character: Character; brief?: boolean } = $props();

  const { number, shtick, deckTheme, specialties } = $derived(cardGamesSheetOf(character));
</script>

<Columns>
  <div class="stack" style:gap="var(--space-4)">
    <Fact label={m.term_shtick()} text={shtick} />
    <Fact label={m.term_deck_theme()} text={deckTheme} />
    {#if !brief}<Fact label={m.sheets_rerolls()} note={m.sheets_rerolls_hint()}>
        <RerollBoxes unspent={character.rerolls} named />
      </Fact>
      <Fact
        label={m.sheets_injuries()}
        note={character.incapacitated ? m.sheets_incapacitated_hint() : undefined}
      >
        {#each character.injuries as injury (injury.id)}
          <Injury characterId={character.id} {injury} />
        {:else}
          <p class="muted">{m.sheets_unhurt()}</p>
        {/each}
      </Fact>{/if}
  </div>
  <Fact label={m.sheets_number_is({ number })}>
    <Stats {number}>
      {#snippet specialty(stat)}{m.sheets_specialty_is({ specialty: specialties[stat] })}{/snippet}
    </Stats>
  </Fact>
</Columns>
