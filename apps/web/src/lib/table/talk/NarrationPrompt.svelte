<!-- @component Asks for the words that the rules hand to the GM, or with no GM to the rival or the table. Play never waits for them. -->
<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import X from '@lucide/svelte/icons/x';
  import { logLineOf, m } from '@plot-armor/messages';
  import { isAskedToNarrate, narrationDue } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import Button from '$lib/ui/Button.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import { guardPress } from '$lib/ui/press';
  import TextArea from '$lib/ui/TextArea.svelte';

  const room = getRoom();
  const game = getGame();
  const blank = { text: '', result: '', answered: 0 };
  const draft = new Draft(`${room.id}:${room.you}:narration`, blank);
  const due = $derived(isAskedToNarrate(room.view, room.you) ? narrationDue(room.view) : null);
  const latest = $derived(
    due && due.seq !== draft.value.answered ? logLineOf(game.log, due, room.view)?.text : undefined,
  );
  /** Words that are being typed stay, under the result that they began with, however play goes on. */
  const result = $derived(draft.value.text ? draft.value.result : latest);

  function type(text: string): void {
    Object.assign(draft.value, { text, result: result ?? '' });
  }

  function close(): void {
    guardPress();
    draft.value = { ...blank, answered: due?.seq ?? 0 };
  }

  function send(): void {
    const text = draft.value.text.trim();
    if (!text) return;
    void room.send({ type: 'chat.send', text, narrator: true });
    close();
  }
</script>

<div aria-live="polite">
  {#if result !== undefined}
    <section aria-label={m.talk_narrate()}>
      <p class="small">{result}</p>
      <Button variant="ghost" size="sm" label={m.talk_narrate_skip()} onclick={close}><X size={16} /></Button>
      <TextArea
        label={m.talk_narrate_words()}
        hideLabel
        name="narrator"
        rows={1}
        placeholder={m.talk_narrate_words()}
        enterkeyhint="send"
        onenter={send}
        bind:value={() => draft.value.text, type}
      />
      <Button variant="gold" size="sm" label={m.talk_narrate_send()} onclick={send}>
        <SendHorizontal size={16} />
      </Button>
    </section>
  {/if}
</div>

<style>
  section {
    --accent: var(--gold);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-2);
    border-top: 2px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, transparent);
  }

  p {
    color: var(--gold);
    line-height: 1.25;
  }
</style>
