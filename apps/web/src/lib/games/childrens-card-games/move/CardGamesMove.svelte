<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Swords from '@lucide/svelte/icons/swords';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { m } from '@plot-armor/messages';
  import { answeringIn, mysteryCount, type Character } from '@plot-armor/referee';
  import Intent from '$lib/play/move/Intent.svelte';
  import { Move } from '$lib/play/move/move.svelte';
  import Narration from '$lib/play/move/Narration.svelte';
  import Picked from '$lib/play/move/Picked.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ChosenDeath from './ChosenDeath.svelte';
  import HandDialog from './HandDialog.svelte';
  import { isIdleCheer } from './idle-cheer';
  import Ladder from './Ladder.svelte';
  import MysteryDialog from './MysteryDialog.svelte';
  import StatRolls from './StatRolls.svelte';
  import Traps from './Traps.svelte';
  import { CardTurn } from './turn.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);
  const turn = new CardTurn(move);
  const { pending, mayDie } = $derived(move.character);
  const answering = $derived(move.duel ? answeringIn(move.view, move.duel) : []);
  const rival = $derived(turn.hasTurn ? answering[0] : undefined);
  const mayWrite = $derived(
    move.stats.includes('bullshit') && !turn.mustDeclare && mysteryCount(turn.deck) > 0,
  );
  const asked = $derived(answering.includes(move.id));
  let open = $state<'hand' | 'mystery' | null>(null);
  const onclose = (): null => (open = null);
</script>

{#if mayDie && move.room.mine.includes(move.character)}<ChosenDeath {move} />{/if}
{#if asked}<Traps {move} />{/if}

{#if pending && isIdleCheer(move.view, move.character)}
  <div class="row">
    <p class="small muted">{m.move_cheer_no_reroll()}</p>
    <Button
      variant="primary"
      busy={move.sender.busy}
      onclick={() => move.sender.send({ type: 'roll.accept', characterId: move.id })}
    >
      {m.stage_accept()}
    </Button>
  </div>
{:else if pending}
  <Ladder {move} {pending}><Traps {move} /></Ladder>
{:else}
  <Narration {move}>
    {#if turn.hasTurn && turn.deck.length > 0}
      <Button size="sm" onclick={() => (open = 'hand')}><Layers size={16} />{m.stage_play_cards()}</Button>
    {/if}
    {#if turn.creatures.length > 0}
      <Menu label={m.move_attack()} variant="secondary">
        {#snippet trigger()}<Swords size={16} />{m.move_attack()}{/snippet}
        {#each turn.creatures as { playId, card } (playId)}
          <MenuItem onselect={() => turn.attackWith(playId)}>{card.name}</MenuItem>
        {/each}
      </Menu>
    {/if}
    {#if mayWrite}<Button size="sm" onclick={() => (open = 'mystery')}>
        <WandSparkles size={16} />{m.stage_mystery()}
      </Button>{/if}
    {#if !asked}<Traps {move} />{/if}
  </Narration>
  {#if turn.picked.length > 0 || turn.attacker}
    <div class="row">
      {#if turn.attacker}
        <Picked
          text={m.move_attacks(turn.attacker.card)}
          label={m.move_call_off_attack(turn.attacker.card)}
          tone="creature"
          onclick={() => turn.attackWith(null)}
        />
      {/if}
      {#each turn.picked as card, index (index)}
        <Picked
          text={card.name}
          label={m.stage_take_back(card)}
          tone={card.kind}
          onclick={() => turn.unpick(index)}
        />
      {/each}
    </div>
  {/if}
  {#if turn.mustDeclare}
    <div class="row">
      <Button variant="primary" size="lg" busy={move.sender.busy} onclick={() => turn.declare()}>
        {m.stage_declare()}
      </Button>
      <p class="small muted">{m.stage_declare_text()}</p>
    </div>
  {:else}
    {#if rival}<p class="small muted">
        {m.stage_rival_deciding({ name: move.view.characters[rival]?.name ?? '' })}
      </p>{/if}
    <Intent {move} />
    <StatRolls {turn} />
  {/if}
{/if}
{#if !move.sender.fault('narration') && open !== 'mystery'}<Problem text={move.sender.error} />{/if}

{#if open === 'hand'}
  <HandDialog {turn} {onclose} />
{:else if open === 'mystery'}
  <MysteryDialog {turn} {onclose} />
{/if}

<style>
  .row p {
    flex: 1 1 14rem;
  }
</style>
