<script lang="ts" module>
  export const D10 = {
    side: 'M50 2 96 41 96 61 50 98 4 61 4 41Z',
    under: 'M4 61 21 63 50 79 79 63 96 61 50 98ZM50 79V98',
    face: 'M50 2 79 63 50 79 21 63Z',
  };

  // Each face's pips, as cells of a three-by-three grid.
  const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

  /** Where the pips of a d6 lie. */
  export function pipsOf(face: number): [x: number, y: number][] {
    return [...(PIPS[face] ?? '')]
      .map(Number)
      .map((cell) => [28 + (cell % 3) * 22, 24 + Math.floor(cell / 3) * 22]);
  }
</script>

<script lang="ts">
  interface Props {
    sides: 6 | 10;
    /** `null` shows a die that has not landed. */
    face: number | null;
    tone?: 'plain' | 'success' | 'match' | 'miss';
    size?: string;
  }

  let { sides, face, tone = 'plain', size = '2rem' }: Props = $props();
</script>

<svg viewBox="0 0 100 100" class={tone} style:width={size} role="img" aria-label="d{sides}: {face ?? '?'}">
  {#if sides === 10}
    <path class="side" d={D10.side} />
    <path class="under" d={D10.under} />
    <path class="face" d={D10.face} />
    <text x="50" y="62" font-size={face === 10 ? 36 : 44}>{face ?? '?'}</text>
  {:else}
    <rect class="under" x="8" y="12" width="84" height="84" rx="16" />
    <rect class="face" x="8" y="5" width="84" height="82" rx="16" />
    {#each pipsOf(face ?? 0) as [cx, cy], index (index)}
      <circle {cx} {cy} r="8" />
    {:else}
      <text x="50" y="63" font-size="48">?</text>
    {/each}
  {/if}
</svg>

<style>
  svg {
    --die: #dfe6ff;
    display: block;
    overflow: visible;
    aspect-ratio: 1;
    fill: var(--ink);
    /* The stage shades its light text, which would blur these dark numerals. */
    text-shadow: none;
  }

  .success {
    --die: var(--success);
  }

  .match {
    --die: var(--gold);
  }

  .miss {
    --die: var(--danger);
  }

  path,
  rect {
    stroke: color-mix(in srgb, var(--die) 55%, white);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .face {
    fill: var(--die);
  }

  .side {
    fill: color-mix(in srgb, var(--die) 58%, var(--ground));
  }

  .under {
    fill: color-mix(in srgb, var(--die) 32%, var(--ground));
  }

  text {
    font-family: var(--font-display);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
