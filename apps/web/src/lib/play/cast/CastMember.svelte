<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { runningDuel, type Character } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { castDialogs } from './dialogs.svelte';
  import { getGame } from '$lib/room/game';
  import { ownerName } from '$lib/play/sheets/owner';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const dialogs = castDialogs(room);
  const sender = new Sender();
  const { id: characterId, name, sheet, hidden, retired, dead } = $derived(character);
  const { CastStatus, CastNudge } = getGame();
  const side = $derived(
    ['challenger', 'defender'][runningDuel(room.view)?.duelists.indexOf(characterId) ?? -1],
  );
</script>

<li class={{ hidden, gone: retired || dead }} style:--edge={side && `var(--${side})`}>
  <div class="head">
    <span class="face"><Portrait {name} src={room.picture(character.portrait)} /></span>
    <span class="who">
      <b>{name}</b>
      <span class="muted truncate">{ownerName(room.view, character)}</span>
    </span>
    <span class="number display"><span class="sr-only">{m.sheets_number()}</span>{sheet.number}</span>
    <Cover
      label={m.cast_open_sheet({ name })}
      onclick={() => (dialogs.open = { dialog: 'sheet', characterId })}
    />
  </div>
  {#if CastStatus && !retired}<CastStatus {character} />{/if}
  {#if CastNudge && !retired && !dead && room.mine.includes(character)}<CastNudge {character} />{/if}
  {#if hidden}
    <Button
      size="sm"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'character.enter', characterId })}
    >
      {m.cast_bring_in()}
    </Button>
    <Problem text={sender.error} />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    padding: 0.375rem;
    border-left: 3px solid var(--edge, var(--line-strong));
    border-radius: var(--radius);
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--edge, var(--raised)) 14%, var(--raised)),
      var(--panel)
    );
  }

  li :global(.badge) {
    padding-inline: 0.35em;
    letter-spacing: 0.02em;
  }

  .hidden {
    border: 1px dashed var(--secret);
    background: none;
  }

  .gone .face {
    filter: grayscale(1);
  }

  .head {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);

    &:hover b {
      text-decoration: underline;
    }
  }

  .face {
    flex: none;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: var(--text-xs);
  }

  b {
    overflow: hidden;
    max-height: 2lh;
    font: 700 1.0625rem / 1.1 var(--font-display);
  }

  .number {
    padding-right: var(--space-1);
    color: var(--edge, var(--muted));
    font-size: var(--text-xl);
  }
</style>
