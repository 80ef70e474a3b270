<!-- @component One side of a duel, and what happens if it wins. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { m } from '@plot-armor/messages';
  import { limits, type Character } from '@plot-armor/referee';
  import { asOptions } from '$lib/play/cast/choices';
  import { withChosen, type Hindered } from '$lib/play/roster/choices';
  import Roster from '$lib/play/roster/Roster.svelte';
  import { getRoom } from '$lib/room/context';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  interface Props {
    side: 'challenger' | 'defender';
    captain: string;
    captains: Character[];
    partners: string[];
    /** Who could be a partner. */
    others: Character[];
    outcome: string;
    fixed: boolean;
    open?: boolean;
    hindered?: Hindered;
    error?: string;
  }

  let {
    side,
    captain = $bindable(),
    captains,
    partners = $bindable(),
    others,
    outcome = $bindable(),
    fixed,
    open,
    hindered,
    error,
  }: Props = $props();

  const room = getRoom();
  const {
    name = m.prep_open(),
    portrait,
    look,
  } = $derived(room.view.characters[captain] ?? ({} as Partial<Character>));
  const words = $derived(
    side === 'challenger'
      ? { label: m.gm_challenger(), example: m.gm_duel_win_example() }
      : { label: m.gm_defender(), example: m.gm_duel_lose_example() },
  );
  let unfolded = $state(false);
  const teaming = $derived((captain !== '' || open) && (unfolded || partners.length > 0));
</script>

<div class="side stack" style:--accent="var(--{side})">
  <div class="who">
    {#if captain}<Portrait {name} {look} src={room.picture(portrait)} size="4rem" />{:else}<Hand
        size="4rem"
        strokeWidth={1}
      />{/if}
    <Select
      label={words.label}
      options={asOptions(room.view, withChosen(room.view, captains, [captain]), open)}
      disabled={fixed}
      error={hindered?.(captain)}
      bind:value={captain}
    />
  </div>
  <TextArea
    label={(partners.length > 0 ? m.gm_if_side_wins : m.gm_if_wins)({ name })}
    name="stakes-{side}"
    placeholder={words.example}
    {error}
    bind:value={outcome}
  />
  {#if teaming}
    <div {@attach (box) => void (unfolded && box.querySelector('input')?.focus())}>
      <Roster
        label={m.gm_partners_of({ name })}
        hint={partners.length + 1 >= limits.team ? m.gm_partners_full({ max: limits.team }) : undefined}
        among={others}
        max={limits.team - 1}
        first={2}
        {hindered}
        bind:value={partners}
      />
    </div>
  {:else if !fixed && (captain || open) && others.length > 0}
    <div>
      <Button variant="ghost" size="sm" onclick={() => (unfolded = true)}>
        <UserPlus size={16} />{m.gm_add_partners()}
      </Button>
    </div>
  {/if}
</div>

<style>
  .side {
    --gap: var(--space-2);
    flex: 1 1 14rem;
    padding: var(--space-3);
    border-top: 2px solid var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 14%, transparent), transparent);
  }

  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2);
  }
</style>
