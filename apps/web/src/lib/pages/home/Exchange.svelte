<!-- @component Two lines of a duel, to show what playing sounds like. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';

  const lines = [
    { side: 'defender', name: m.home_show_rival, text: m.home_show_taunt },
    { side: 'challenger', name: m.home_show_hero, text: m.home_show_retort },
  ];
</script>

<blockquote>
  {#each lines as { side, name, text } (side)}
    <p class={side} style:--accent="var(--{side})"><b>{name()}</b> {text()}</p>
  {/each}
</blockquote>

<style>
  blockquote {
    display: grid;
    gap: var(--space-1);
  }

  p {
    justify-self: start;
    padding: 0.25em 0.7em;
    border-inline-start: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 1.0625rem;
  }

  .defender {
    justify-self: end;
    border-inline-start: 0;
    border-inline-end: 3px solid var(--accent);
  }

  b {
    margin-right: 0.3em;
    color: var(--accent);
    font: 700 1em var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
</style>
