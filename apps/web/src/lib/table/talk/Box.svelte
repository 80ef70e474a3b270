<!-- @component The one box, under the stage. It always shows who speaks and who will hear. -->
<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { m, seatName } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import AudienceMenu from './AudienceMenu.svelte';
  import LinesMenu from './LinesMenu.svelte';
  import Refused from './Refused.svelte';
  import { NARRATOR } from './speech';
  import { getBox } from './talk-box.svelte';
  import VoiceMenu from './VoiceMenu.svelte';

  /** `onvoice` hears which character was picked, or null for none, before the box turns to it. */
  let { onvoice }: { onvoice?: (characterId: string | null) => void } = $props();

  const room = getRoom();
  const box = getBox();
  const { speech, command, speaker, voice } = $derived(box);
  const lines = $derived(speaker?.seatId === null ? room.view.characterLines[speaker.id] : undefined);
  const isDice = $derived(command.type === 'dice.roll');
  const quiet = $derived(command.type === 'dice.roll' ? command.secret : speech.channel !== 'all');
  const name = $derived(
    speaker?.name ?? (voice === NARRATOR ? m.term_narrator() : seatName(room.view, room.you ?? '')),
  );
  const invitation = $derived(
    speaker ? m.box_say_or_do() : voice === NARRATOR ? m.talk_narrate_words() : m.talk_placeholder(),
  );
</script>

<Refused onedit={(entry) => (box.takeBack(entry), box.field?.focus())} />
<div class={['box', { quiet }]}>
  <div class="face"><VoiceMenu {name} {onvoice} /></div>
  <div class="address">
    <b class="display truncate">{name}</b>
    {#if !room.view.room.practice}<AudienceMenu />{/if}
    {#if speaker && lines && speech.channel === 'all'}
      <div class="lines"><LinesMenu id={speaker.id} {name} {lines} /></div>
    {/if}
  </div>
  <TextArea
    label={m.talk_message()}
    hideLabel
    name="chat"
    rows={1}
    placeholder={invitation}
    enterkeyhint="send"
    error={box.error}
    oninput={() => (box.error = undefined)}
    onenter={() => box.send()}
    bind:value={speech.text}
    {@attach (field) => void (box.field = field)}
  />
  <Button
    onclick={() => (box.send(), box.field?.focus())}
    variant={speech.text.trim() ? 'primary' : 'secondary'}
  >
    <span class="word">{isDice ? m.box_throw() : m.box_say()}</span><CornerDownLeft size={16} />
  </Button>
</div>

<style>
  .box {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 0 var(--space-2);
  }

  .face {
    grid-row: span 2;
  }

  .address {
    display: flex;
    grid-column: span 2;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    min-height: 1.5rem;
  }

  b {
    flex: none;
    max-width: 40%;
    padding-right: 0.15em;
    color: var(--accent);
    line-height: 1.3;
  }

  .lines {
    flex: none;
    margin-left: auto;

    > :global(.button.button.sm) {
      min-height: 1.5rem;
      padding: 0 0.4em;
      color: var(--gold);
    }
  }

  .quiet {
    --accent: var(--secret);

    :global(textarea) {
      border: 1px dashed var(--secret);
      background: color-mix(in srgb, var(--secret) 14%, var(--sunken));
    }

    .address :global(.button) {
      color: var(--secret);
    }
  }

  @media (width < 30rem) {
    .box {
      column-gap: var(--space-1);
    }

    .box > :global(.button) {
      padding-inline: 0.85em;
    }

    .word {
      position: absolute;
      overflow: hidden;
      width: 1px;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
