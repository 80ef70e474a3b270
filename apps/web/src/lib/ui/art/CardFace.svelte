<!-- @component A card. Everything scales with `width`; a narrow one shows only its name and art. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@plot-armor/messages';
  import Emblem from './Emblem.svelte';

  interface Props {
    card: { name: string; kind: 'creature' | 'spell' | 'trap'; text?: string; trigger?: string | null };
    src?: string | null;
    width?: string;
  }

  let { card, src, width = '11rem' }: Props = $props();

  const kinds = {
    creature: { Icon: Swords, name: m.common_card_creature },
    spell: { Icon: Sparkles, name: m.common_card_spell },
    trap: { Icon: Zap, name: m.common_card_trap },
  };
  const kind = $derived(kinds[card.kind]);
</script>

<span class="card" style:width style:--accent="var(--{card.kind})">
  <span class="frame">
    <span class="name">{card.name}</span>
    <span class="art">
      {#if src}<img {src} alt="" />{:else}<Emblem name={card.name} motif={card.kind} />{/if}
    </span>
    <span class="kind"><kind.Icon size="1em" /><span>{kind.name()}</span></span>
    <span class="text">
      {#if card.trigger}<b>{m.common_card_trigger({ trigger: card.trigger })}</b>{/if}
      {card.text}
    </span>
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
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: max(1.5px, 1.6cqw) solid var(--accent);
    border-radius: 5cqw;
    background: color-mix(in srgb, var(--accent) 14%, var(--sunken));
    box-shadow: 0 0 14cqw -5cqw var(--accent);
  }

  .name {
    flex: none;
    overflow: hidden;
    max-height: calc(2lh + 4cqw);
    padding: 2cqw 4cqw;
    background: var(--accent);
    color: var(--ink);
    font: 700 max(0.6875rem, 9.5cqw) / 1.05 var(--font-display);
  }

  .art {
    flex: 0 1 68cqw;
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
    padding: 2cqw 4cqw 0;
    color: var(--accent);
    font: 700 max(0.6875rem, 7cqw) / 1.2 var(--font-display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .text {
    flex: 1 0 36cqw;
    overflow: hidden;
    min-height: 0;
    padding: 1cqw 4cqw;
    font-size: max(0.6875rem, 6.2cqw);
    line-height: 1.2;
    mask: linear-gradient(black 82%, transparent);
  }

  b {
    display: block;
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
