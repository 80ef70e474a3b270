<!-- @component T13, T14: the one thing that this seat is asked to say or start. Play never waits for it. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Forward from '@lucide/svelte/icons/forward';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { logLineOf, m, seatName } from '@plot-armor/messages';
  import { longestUnseen, narrationDue } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { getGame, type MoveParts } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import HandOver from '$lib/table/talk/HandOver.svelte';
  import { NARRATOR } from '$lib/table/talk/speech';
  import { getBox } from '$lib/table/talk/talk-box.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import type { Acting } from './acting.svelte';
  import { remarkText, stepTexts } from './prompt';

  let { acting, sceneIdeas }: { acting: Acting; sceneIdeas: MoveParts['sceneIdeas'] } = $props();

  const room = getRoom();
  const game = getGame();
  const box = getBox();
  const sender = new Sender();
  const { view } = $derived(room);
  const { cue, toNarrate } = $derived(acting);
  const due = $derived(narrationDue(view));
  const result = $derived((due && logLineOf(game.log, due, view)?.text) ?? '');
  const ideas = $derived(sceneIdeas?.text(view, room.you ?? ''));
  /** The cue's words, of which the first are stressed. */
  const words = $derived.by((): [string, string] | null => {
    if (cue?.from === 'gm')
      return room.isGm
        ? [m.cue_handed_to({ name: seatName(view, cue.seatId) }), result]
        : [m.talk_narrate(), result || m.cue_handed()];
    if (cue?.from === 'play') return [m.cue_yours(), remarkText(view, cue)];
    if (toNarrate) return [m.talk_narrate(), result];
    if (!cue) return null;
    const { title, text } = stepTexts[cue.step];
    return [title(), cue.step === 'scene' && sceneIdeas ? (ideas ?? sceneIdeas.invitation()) : text()];
  });
  let proposing = $state(false);
  /** The scene that this seat is about to end, by its `since`. */
  let ending = $state<number>();

  /** Words that are already in the box keep their voice and their audience. */
  function speakAs(voice: string | undefined): void {
    if (voice && !box.speech.text.trim()) {
      box.talkTo('all');
      box.speakAs(voice);
    }
    box.field?.focus();
  }

  function takeUp(): void {
    const step = cue?.from === 'guide' ? cue.step : null;
    if (cue?.from === 'play') speakAs(acting.actor?.id);
    else if (step === 'duel') proposing = true;
    else if (step === 'end') ending = view.time.scene.since;
    else {
      if (step === 'scene' && sceneIdeas && !ideas) void sender.send(sceneIdeas.draw);
      acting.narrate();
      speakAs(NARRATOR);
    }
  }
</script>

<div class="live" aria-live="polite">
  {#if words}
    {const Icon = $derived(cue?.from === 'play' ? Megaphone : Feather)}
    <div class="cue">
      <button class="small" onclick={takeUp}>
        <Icon size={16} /><span><b>{words[0]}</b> {words[1]}</span>
      </button>
      {#if room.isGm}
        <!-- On the GM's own turn the panel is full, and the face beside the box has the same items. -->
        {#if longestUnseen(view).length > 0 && !acting.awaited.includes(acting.actor?.id ?? '')}
          <Menu label={m.cue_hand_over()} above>
            {#snippet trigger()}<Forward size={18} />{/snippet}
            <HandOver />
          </Menu>
        {/if}
      {:else if cue?.from === 'guide'}
        {const { step } = $derived(cue)}
        <Button
          variant="ghost"
          size="sm"
          busy={sender.busy}
          onclick={() => sender.send({ type: 'guide.skip', step })}
        >
          {m.cue_skip()}
        </Button>
      {:else if cue}
        <Menu label={m.cue_options()} above>
          <MenuItem onselect={() => room.send({ type: 'cue.pass' })}>{m.cue_pass()}</MenuItem>
          <MenuItem onselect={() => room.send({ type: 'cue.mute', muted: true })}>
            {m.cue_turn_off()}
          </MenuItem>
        </Menu>
      {/if}
    </div>
  {/if}
</div>

{#if proposing}
  <Lazy
    load={() => import('$lib/play/duel/DuelDialog.svelte')}
    props={{ onclose: () => (proposing = false) }}
  />
{:else if ending === view.time.scene.since}
  <LazyPart
    load={() => import('$lib/table/time/EndDialog.svelte')}
    loadParts={game.loadGm}
    props={{ span: 'scene' as const, onclose: () => (ending = undefined) }}
  />
{/if}

<style>
  .live {
    display: contents;
  }

  .cue {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, transparent);
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: 1.75rem;
    padding: 2px var(--space-2);
    border: 0;
    background: none;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  b {
    margin-inline-end: 0.3em;
  }

  b,
  button :global(svg) {
    flex: none;
    color: var(--gold);
  }
</style>
