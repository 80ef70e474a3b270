<!-- @component Picks who speaks and who hears. It shows the command that would be sent, not the draft. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character, Seat } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { Said } from '$lib/room/unsent.svelte';
  import SeatPicker from '$lib/table/seats/SeatPicker.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Expressions from './Expressions.svelte';
  import { channelOf, type Channel, type Speech } from './speech';

  interface Props {
    command: Said;
    voices: Character[];
    others: Seat[];
    onchange: (change: Partial<Speech>) => void;
  }

  let { command, voices, others, onchange }: Props = $props();

  const room = getRoom();
  const channel = $derived(channelOf(command));
  const channels: { value: Channel; label: string }[] = $derived([
    { value: 'all', label: m.talk_to_all() },
    { value: 'table', label: m.talk_to_table() },
    { value: 'whisper', label: m.talk_to_whisper() },
  ]);

  const NARRATOR = 'narrator';

  function speakAs(voice: string | null): void {
    const as = voice === NARRATOR ? null : voice;
    onchange({ as, narrator: as ? null : voice === NARRATOR, expression: null });
  }
</script>

<div class="choices">
  {#if command.type === 'dice.roll'}
    <Select
      label={m.talk_roll_audience()}
      hideLabel
      options={[
        { value: false, label: m.talk_roll_public() },
        { value: true, label: m.talk_roll_secret() },
      ]}
      bind:value={() => command.secret ?? false, (secret) => onchange({ secret })}
    />
  {:else}
    <Select
      label={m.talk_speak_as()}
      hideLabel
      options={[
        ...(room.isDirector ? [{ value: NARRATOR, label: m.talk_as_narrator() }] : []),
        { value: null, label: m.talk_as_self() },
        ...voices.map(({ id, name }) => ({ value: id, label: m.talk_as({ name }) })),
      ]}
      bind:value={() => command.as ?? (command.narrator ? NARRATOR : null), speakAs}
    />
    {#if !room.view.room.practice}<Select
        label={m.talk_audience()}
        hideLabel
        options={channels}
        bind:value={() => channel, (channel) => onchange({ channel })}
      />{/if}
  {/if}
</div>
{#if command.type === 'chat.send' && command.to}
  <SeatPicker
    label={m.talk_whisper_to()}
    seats={others}
    bind:value={() => command.to ?? [], (to) => onchange({ to })}
  />
{:else if command.type === 'chat.send' && channel === 'all'}
  {const character = $derived(voices.find(({ id }) => id === command.as))}
  {#if character}
    <Expressions {character} picked={command.expression} onpick={(expression) => onchange({ expression })} />
  {/if}
{/if}

<style>
  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);

    :global(select) {
      min-height: 1.875rem;
      padding: 0 var(--space-1);
      border-color: var(--line);
      font-size: var(--text-sm);
      text-overflow: ellipsis;
    }
  }
</style>
