<!-- @component An open challenge, from picking a character to the moment that a friend takes it up. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { m, seatName } from '@plot-armor/messages';
  import { isInPlay } from '@plot-armor/referee';
  import { isAlone } from '$lib/room/table-kind';
  import PickCharacter from '$lib/play/sheets/PickCharacter.svelte';
  import { getRoom } from '$lib/room/context';
  import { namesOf } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ChallengeLink from './ChallengeLink.svelte';
  import StakesDialog from './StakesDialog.svelte';

  const room = getRoom();
  const sender = new Sender();
  const { challenge } = $derived(room.view);
  const character = $derived(room.mine.findLast(isInPlay));
  const name = $derived(namesOf(room.view, [challenge?.characterId ?? '']));
  let wording = $state(!room.view.challenge);

  const take = (characterId: string): unknown => sender.send({ type: 'challenge.take', characterId });
</script>

{#if !challenge}
  <h2 id="your-move" class="display" tabindex="-1">{m.challenge_title()}</h2>
  <p class="muted">{m.challenge_steps()}</p>
  <div class="row">
    {#if character}
      <Button variant="gold" size="lg" onclick={() => (wording = true)}>{m.challenge_stakes()}</Button>
    {:else}
      <PickCharacter words={m.challenge_pick()} open />
    {/if}
  </div>
{:else}
  {const mine = $derived(challenge.by === room.you)}
  <h2 id="your-move" class="display" tabindex="-1">
    {!mine
      ? m.challenge_you({ name, seat: seatName(room.view, challenge.by) })
      : isAlone(room.view)
        ? m.challenge_send()
        : m.challenge_picking()}
  </h2>
  <div class="stakes">
    <p dir="auto">{m.ask_if_wins({ name, text: challenge.stakes.win })}</p>
    <p dir="auto">
      {(mine ? m.challenge_if_they_win : m.challenge_if_you_win)({ text: challenge.stakes.lose })}
    </p>
  </div>
  {#if mine && room.isHost}<ChallengeLink />{/if}
  <div class="row">
    {#if mine}
      <Button size="sm" onclick={() => (wording = true)}>{m.challenge_edit()}</Button>
    {:else if character}
      <Button variant="gold" size="lg" busy={sender.busy} onclick={() => take(character.id)}>
        <Swords size={18} />{m.challenge_accept_as(character)}
      </Button>
    {:else}
      <PickCharacter words={m.challenge_accept()} onpicked={take} />
    {/if}
    {#if mine || room.isHost}
      <Button
        variant="ghost"
        size="sm"
        busy={sender.busy}
        onclick={() => sender.send({ type: 'challenge.drop' })}
      >
        {m.gm_take_back()}
      </Button>
    {/if}
  </div>
  <Problem text={sender.error} />
{/if}

{#if wording && character}<StakesDialog {character} onclose={() => (wording = false)} />{/if}

<style>
  .stakes {
    overflow-wrap: anywhere;
  }
</style>
