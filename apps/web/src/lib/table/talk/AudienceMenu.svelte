<!-- @component Says who will hear what is in the box, and changes it. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Dices from '@lucide/svelte/icons/dices';
  import Lock from '@lucide/svelte/icons/lock';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import Users from '@lucide/svelte/icons/users';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import { hearersOf } from './speech';
  import { getBox } from './talk-box.svelte';

  const room = getRoom();
  const box = getBox();
  const { speech, command } = $derived(box);
  const hearers = $derived(hearersOf(command, room.view, room.you));
  const whispered = $derived(speech.channel === 'whisper' ? speech.to : []);

  /** Taking the last name off leaves a whisper to nobody, and never a public line. */
  function toggle(seatId: string): void {
    const rest = whispered.filter((id) => id !== seatId);
    box.talkTo('whisper', whispered.includes(seatId) ? rest : [...rest, seatId]);
  }
</script>

<div>
  <Menu label={m.box_audience({ hearers })} above focusAfter={() => box.field}>
    {#snippet trigger()}<span aria-live="polite">{hearers}</span><ChevronUp size={14} />{/snippet}
    {#if command.type === 'dice.roll'}
      <MenuItem checked={!command.secret} onselect={() => box.rollInSecret(false)}>
        <Megaphone size={16} />{m.talk_roll_public()}
      </MenuItem>
      <MenuItem checked={command.secret === true} onselect={() => box.rollInSecret(true)}>
        <Lock size={16} />{m.talk_roll_secret()}
      </MenuItem>
    {:else}
      <MenuItem checked={speech.channel === 'all'} onselect={() => box.talkTo('all')}>
        <Megaphone size={16} />{m.talk_to_all()}
      </MenuItem>
      <MenuItem checked={speech.channel === 'table'} onselect={() => box.talkTo('table')}>
        <Users size={16} />{m.talk_to_table()}
      </MenuItem>
      {#each box.others as { id, name } (id)}
        <MenuItem several checked={whispered.includes(id)} onselect={() => toggle(id)}>
          <Lock size={16} />{m.box_whisper_to({ name })}
        </MenuItem>
      {/each}
      <hr />
      <MenuItem onselect={() => (speech.text = `/r 2d6 ${speech.text}`)}>
        <Dices size={16} />{m.talk_roll()}
      </MenuItem>
    {/if}
  </Menu>
</div>

<style>
  div {
    display: flex;
    min-width: 0;

    > :global(.button.button.sm) {
      flex: 0 1 auto;
      gap: 0.1em;
      min-height: 1.5rem;
      padding: 0 0.4em;
      font: 0.8125rem / 1.1 var(--font-text);
      letter-spacing: 0;
      text-align: start;
      text-transform: none;

      /* Condensed letters keep the hearers on the speaker's line. */
      @media (width < 30rem) {
        padding-inline: 0.1em;
        font: 600 var(--text-xs) / 1.1 var(--font-display);
      }
    }
  }
</style>
