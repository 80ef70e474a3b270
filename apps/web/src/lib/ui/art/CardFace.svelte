<!-- @component A card. Everything scales with `width`; a narrow one shows only its name and art. -->
<script lang="ts" module>
  /** One with no `kind` is only a name. */
  export interface Card {
    name: string;
    kind?: string;
    text?: string;
    trigger?: string | null;
    /** Left out, the name suggests one. */
    emblem?: string;
  }
</script>

<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@plot-armor/messages';
  import CardArt from './CardArt.svelte';

  interface Props {
    card: Card;
    src?: string | null;
    width?: string;
    /** `whole` grows to show all of the text. */
    look?: 'whole';
  }

  let { card, src, width = '11rem', look }: Props = $props();

  const kinds = [
    { id: 'creature', Icon: Swords, name: m.common_card_creature },
    { id: 'spell', Icon: Sparkles, name: m.common_card_spell },
    { id: 'trap', Icon: Zap, name: m.common_card_trap },
  ] as const;
  const kind = $derived(kinds.find(({ id }) => id === card.kind));
</script>

<span class={['card', look, { bare: !kind }]} style:width style:--accent="var(--{kind?.id ?? 'gold'})">
  <span class="frame">
    <span class="name" dir="auto">{card.name}</span>
    <span class="art">
      {#if src}<img {src} alt="" />{:else}<CardArt
          name={card.name}
          emblem={card.emblem}
          kind={kind?.id}
        />{/if}
    </span>
    {#if kind}
      <span class="kind"><kind.Icon size="1em" /><span>{kind.name()}</span></span>
      <span class="text" dir="auto">
        {#if card.trigger}<b>{m.common_card_trigger({ trigger: card.trigger })}</b>{/if}{card.text}
      </span>
    {/if}
  </span>
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    container-type: inline-size;
    aspect-ratio: 5 / 7;
    color: var(--text);
    text-align: start;
  }

  .frame {
    --unit: 1cqw;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: max(1.5px, 1.6 * var(--unit)) solid var(--accent);
    border-radius: calc(5 * var(--unit));
    background: color-mix(in srgb, var(--accent) 14%, var(--sunken));
    box-shadow: 0 0 calc(14 * var(--unit)) calc(-5 * var(--unit)) var(--accent);
  }

  .name {
    flex: none;
    overflow: hidden;
    max-height: calc(2.1em + 4 * var(--unit));
    padding: calc(2 * var(--unit)) calc(4 * var(--unit));
    background: var(--accent);
    color: var(--ink);
    font: 700 max(0.6875rem, 9.5 * var(--unit)) / 1.05 var(--font-display);
  }

  .art {
    flex: 0 1 calc(68 * var(--unit));
    min-height: 0;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .kind {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: calc(2 * var(--unit)) calc(4 * var(--unit)) 0;
    color: var(--accent);
    font: 700 max(0.6875rem, 7 * var(--unit)) / 1.2 var(--font-display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .text {
    flex: 1 0 calc(36 * var(--unit));
    overflow: hidden;
    min-height: 0;
    padding: calc(1 * var(--unit)) calc(4 * var(--unit));
    font-size: max(0.6875rem, 6.2 * var(--unit));
    line-height: 1.2;
    mask: linear-gradient(black 82%, transparent);
  }

  b {
    display: block;
  }

  /* A card that is only a name is all art. */
  .bare {
    .art {
      flex-grow: 1;
    }

    .name {
      order: 1;
      max-height: calc(4.2em + 10 * var(--unit));
      padding-block: calc(5 * var(--unit));
      font-size: max(0.6875rem, 12 * var(--unit));
      text-align: center;
    }
  }

  .whole {
    aspect-ratio: auto;

    .frame {
      position: static;
      min-height: 140cqw;
    }

    .name {
      max-height: none;
    }

    .art {
      flex-shrink: 0;
    }

    .text {
      flex-basis: auto;
      padding-bottom: 0.6em;
      font-size: 1rem;
      mask: none;
      white-space: pre-wrap;
    }
  }

  @container (width < 7.5rem) {
    .name {
      overflow-wrap: normal;
      text-overflow: ellipsis;
    }

    .art {
      flex-grow: 1;
    }

    .kind {
      position: absolute;
      bottom: 0;
      padding: 2px;
      background: var(--sunken);
    }

    .kind span,
    .text {
      display: none;
    }
  }

  @container (width < 3.2rem) {
    .name {
      white-space: nowrap;
    }
  }
</style>
