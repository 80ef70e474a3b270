<!-- @component The cards that may go with this move, fanned above the box. The last one is blank. -->
<script lang="ts" module>
  import type { Card } from '$lib/ui/art/CardFace.svelte';

  export interface Held {
    key: string;
    card: Card;
    picture?: string | null;
    /** Says what a tap does. */
    label: string;
    /** The same in a word, on the card. */
    verb: string;
    /** Whether it goes out with the roll. */
    picked: boolean;
    ontap(): unknown;
    /** Adds another copy of a picked card. */
    onmore?(): void;
  }

  export interface Blank {
    /** Whose card it is. */
    characterId: string;
    open: boolean;
    card: Card;
    /** What it takes to play it. */
    hint: string;
    error?: string;
    ontoggle(open: boolean): void;
    onname(name: string): void;
    onemblem(emblem: string | undefined): void;
  }
</script>

<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import { suggestedCardOf } from '@plot-armor/referee';
  import { tick, type Snippet } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { getBox } from '$lib/table/talk/talk-box.svelte';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import EmblemField from '$lib/ui/emblems/EmblemField.svelte';
  import { recall, remember } from '$lib/ui/storage';
  import TextField from '$lib/ui/TextField.svelte';
  import HandDialog from './HandDialog.svelte';

  /** `children` are the blank card's optional fields. */
  let { cards, blank, children }: { cards: Held[]; blank?: Blank; children?: Snippet } = $props();

  /** The rest of a large deck is a pile, which opens as a list. */
  const FANNED = 5;
  const room = getRoom();
  const box = getBox();
  const fanned = $derived(
    cards.filter(({ picked }, index) => picked || index < FANNED || cards.length === FANNED + 1),
  );
  const raised = $derived(cards.filter(({ picked }) => picked));
  let lastTapped = $state<string>();
  /** The card whose words are shown beside the hand. */
  const read = $derived((raised.find(({ key }) => key === lastTapped) ?? raised.at(-1))?.card);
  let browsing = $state(false);
  let hand = $state<HTMLElement>();
  /** The `seq` of each suggested name that has been written on a blank, and so is not offered again. */
  let taken = $state.raw(recall<Record<string, number>>(`${room.id}:suggestedCards`) ?? {});
  const suggested = $derived.by(() => {
    const card = blank && suggestedCardOf(room.view, blank.characterId);
    return card && card.seq !== taken[card.characterId] ? card : undefined;
  });

  $effect(() => {
    // A Trap goes face down, so no line may name it.
    const shown = raised.findLast(({ card }) => card.kind !== 'trap')?.card;
    box.card = (blank?.open && blank.card.kind !== 'trap' && blank.card.name.trim()) || shown?.name;
    return () => (box.card = undefined);
  });

  function takeSuggested(): void {
    if (!suggested) return;
    blank?.onname(suggested.name);
    taken = { ...taken, [suggested.characterId]: suggested.seq };
    remember(`${room.id}:suggestedCards`, taken);
  }

  async function toggle(open: boolean): Promise<void> {
    blank?.ontoggle(open);
    if (open && !blank?.card.name.trim()) takeSuggested();
    await tick();
    hand?.querySelector<HTMLElement>(open ? 'input' : '.blank')?.focus();
  }
</script>

{#if cards.length > 0 || blank}
  <div
    class={['hand', { writing: blank?.open, lone: cards.length === 0 && !blank?.open }]}
    role="group"
    aria-label={m.box_hand()}
    bind:this={hand}
  >
    <ul class="plain-list">
      {#each fanned as { key, card, picture, label, verb, picked, ontap, onmore }, index (key)}
        <li
          class={{ picked, bare: !card.kind }}
          {@attach (item) => void (picked && item.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
          style:--turn={index - fanned.length / 2}
          style:--accent="var(--{card.kind ?? 'gold'})"
        >
          <div aria-hidden="true">
            <CardFace {card} src={room.picture(picture)} width="var(--card)" /><b>{verb}</b>
          </div>
          <Cover
            {label}
            aria-pressed={picked}
            title={[card.name, card.trigger, card.text].filter(Boolean).join('\n')}
            onclick={() => ((lastTapped = key), ontap())}
          />
          {#if picked && onmore}
            <button class="another" aria-label={m.box_another(card)} onclick={onmore}>
              <Plus size={16} />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if fanned.length < cards.length}
      <button class="pile" aria-haspopup="dialog" onclick={() => (browsing = true)}>
        <CardBack width="var(--card)" /><b>{m.box_all_cards({ count: cards.length })}</b>
      </button>
    {/if}
    {#if blank?.open}
      <form onsubmit={(event) => (event.preventDefault(), box.field?.focus())}>
        <div class="preview" aria-hidden="true">
          <CardFace card={{ ...blank.card, name: blank.card.name || '?' }} width="var(--card)" />
        </div>
        <div class="fields">
          <TextField
            name="blank-name"
            label={m.box_card_name()}
            hideLabel
            placeholder={m.box_name_it()}
            enterkeyhint="next"
            error={blank.error}
            bind:value={() => blank.card.name, blank.onname}
          />
          {@render children?.()}
          {#if suggested}
            <button type="button" class="offer" onclick={takeSuggested}>
              {m.audience_card_use(suggested)}
            </button>
          {:else}
            <p class="muted">{blank.hint}</p>
          {/if}
        </div>
        <div class="corner">
          <Button variant="ghost" size="sm" label={m.box_put_away()} onclick={() => toggle(false)}>
            <X size={16} />
          </Button>
          {#if blank.card.name.trim()}
            <EmblemField
              name={blank.card.name}
              kind={blank.card.kind}
              compact
              bind:value={() => blank.card.emblem, blank.onemblem}
            />
          {/if}
        </div>
        <!-- A form of several fields answers Enter only if it has a button that submits it. -->
        <button hidden aria-label={m.box_say()}></button>
      </form>
    {:else if suggested}
      <button
        class="blank named"
        aria-label={m.audience_card_use(suggested)}
        title={m.audience_card_use(suggested)}
        onclick={() => toggle(true)}
      >
        <Lightbulb size={16} /><span dir="auto">{suggested.name}</span>
      </button>
    {:else if blank}
      <button class="blank" title={blank.hint} onclick={() => toggle(true)}>
        <Plus size={22} />{m.box_make_up()}
      </button>
    {/if}
    {#if (read?.text || read?.trigger) && !blank?.open}
      <p class="caption small">
        <b>{read.name}</b>
        {#if read.trigger}<span>{m.common_card_trigger({ trigger: read.trigger })}</span>{/if}
        {read.text}
      </p>
    {/if}
  </div>
{/if}
{#if browsing}<HandDialog {cards} onclose={() => (browsing = false)} />{/if}

<style>
  .hand {
    --card: clamp(4.25rem, 9dvh, 6rem);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  ul {
    display: flex;
    gap: 2px;
    overflow: auto hidden;
    padding: 0.65rem 0.4rem 0.3rem;
  }

  li {
    position: relative;
    flex: none;
    transform: rotate(clamp(-6deg, var(--turn) * 2deg, 6deg));
    transition: transform var(--quick);

    &:hover,
    &:has(:focus-visible) {
      transform: translateY(-0.2rem);
    }

    &.picked {
      filter: drop-shadow(0 0 0.25rem var(--accent));
      transform: translateY(-0.5rem);

      b {
        background: var(--text);
        color: var(--ink);
      }
    }
  }

  button {
    position: relative;
    display: block;
    flex: none;
    padding: 0;
    border: 0;
    background: none;
  }

  :is(li, .pile) b {
    position: absolute;
    right: 2px;
    bottom: 2px;
    padding: 0 0.3em;
    border-radius: 3px;
    background: var(--sunken);
    font: 700 var(--text-xs) / 1.4 var(--font-display);
    text-transform: uppercase;
  }

  /* A card that is only a name has it at its foot. */
  li.bare div b {
    top: 2px;
    bottom: auto;
  }

  .another {
    z-index: 2;
    position: absolute;
    top: 35%;
    right: 0;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--text);
    color: var(--ink);
  }

  .blank {
    display: grid;
    place-content: center;
    justify-items: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    margin-block: 0.65rem 0.3rem;
    padding: 2px;
    border: 2px dashed var(--gold);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 10%, var(--sunken));
    color: var(--gold);
    font: 700 0.9375rem / 1.05 var(--font-display);
    text-transform: uppercase;
    text-wrap: balance;
    transform: rotate(4deg);
    transition: transform var(--quick);

    &:hover {
      transform: translateY(-0.2rem);
    }
  }

  .named {
    border-style: solid;
    box-shadow: 0 0 0.6rem -0.1rem var(--gold);
    font-size: 0.8125rem;

    span {
      overflow: hidden;
      max-height: 4.2em;
      overflow-wrap: anywhere;
    }
  }

  .offer {
    min-height: 1.5rem;
    color: var(--gold);
    font-size: var(--text-sm);
    text-align: start;
    text-decoration: underline;
  }

  form {
    display: flex;
    flex: 1 0 min(20rem, 100%);
    align-items: start;
    gap: var(--space-2);
    min-width: 0;
  }

  .fields {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;

    > :global(*) {
      flex: 1 1 100%;
    }

    :global(.input) {
      min-height: 2rem;
      padding-block: 0;
    }

    :global([name='blank-name']) {
      --accent: var(--gold);
      border-color: var(--gold);
      font: 700 1.125rem var(--font-display);
    }

    p {
      font-size: var(--text-xs);
      line-height: 1.2;
    }
  }

  .corner {
    display: grid;
    flex: none;
    justify-items: center;
    gap: var(--space-1);
    width: 2.5rem;
  }

  .caption {
    flex: 1 1 0;
    overflow: hidden;
    max-height: 6em;
    margin-left: var(--space-3);
    color: var(--muted);
    line-height: 1.2;

    b {
      display: block;
      color: var(--text);
    }

    span {
      color: var(--trap);
    }
  }

  @media (width < 40rem) {
    .hand {
      --card: 3.6rem;
      flex-wrap: wrap;
      justify-content: center;
    }

    ul {
      flex: 1 1 0;
      max-width: max-content;
    }

    .caption {
      flex-basis: 100%;
      max-height: 4.8em;
      margin: 0;
      font-size: var(--text-xs);

      b {
        display: inline;
      }
    }

    /* A blank with no cards beside it joins the heading's line, and leaves the stage its room. */
    .lone .blank {
      grid-auto-flow: column;
      align-items: center;
      width: auto;
      max-width: 11rem;
      height: auto;
      min-height: 2rem;
      margin: 0;
      padding-inline: var(--space-2);
      transform: none;
    }

    .lone ul,
    .writing > :not(form) {
      display: none;
    }

    form {
      gap: var(--space-1);
    }
  }

  /* A phone's keyboard is up, and the dialogue needs the room. */
  @media (height < 32rem) {
    :global(section:has(textarea:focus)) > .hand,
    .preview {
      display: none;
    }
  }
</style>
