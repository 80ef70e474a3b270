<script lang="ts">
  import { goalName, m, roleName, styleName } from '@plot-armor/messages';
  import { emblemOf, shadowsSheetOf, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import { roleNote } from './role-note';
  import Stats from './Stats.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const sheet = $derived(shadowsSheetOf(character));
</script>

<Columns>
  <div class="stack">
    <Fact label={m.sheets_style()} text={styleName(sheet.style)} />
    <Fact
      label={m.sheets_role()}
      text={roleName(sheet.role)}
      note={roleNote(room.view, sheet.role, character.id)}
    />
    <Fact label={m.sheets_goal()} text={goalName(sheet.goal)} />
    <Fact label={m.sheets_outfit()} text={sheet.outfit} />
    <Fact label={m.sheets_decks()}>
      {#each sheet.decks as { name, playstyle }, index (index)}
        <p><b>{name}</b><span class="muted">{playstyle && ` · ${playstyle}`}</span></p>
      {:else}
        <p class="muted">{m.sheets_needs_deck()}</p>
      {/each}
    </Fact>
    <Fact label={m.sheets_named_cards()} note={sheet.cards?.length ? undefined : m.sheets_named_cards_hint()}>
      <div class="row">
        {#each sheet.cards ?? [] as name, index (index)}
          <CardFace card={{ name, emblem: emblemOf(sheet, name) }} width="5.5rem" />
        {/each}
      </div>
    </Fact>
    <Fact
      label={m.sheets_duel_disk()}
      text={sheet.duelDisk}
      note={sheet.motorcycle ? m.sheets_motorcycle() : undefined}
    />
  </div>
  <div class="stack">
    <Fact label={m.sheets_number_is({ number: sheet.number })}>
      <Stats number={sheet.number} dice={character.plotArmor ? 3 : 2} />
    </Fact>
    <Fact
      label={m.cast_plot_armor()}
      text={character.plotArmor ? m.sheets_armor_on() : m.sheets_armor_off()}
    />
    <div class="reminder"><Fact label={m.sheets_player_goal()} text={m.sheets_player_goal_text()} /></div>
  </div>
</Columns>

<style>
  .reminder {
    padding: var(--space-3);
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 9%, var(--panel));
  }
</style>
