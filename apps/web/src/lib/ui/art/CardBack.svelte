<script lang="ts">
  import { circle, star } from './shapes';

  let { width = '11rem' }: { width?: string } = $props();
</script>

<svg viewBox="0 -20 100 140" style:width aria-hidden="true">
  <rect class="ground" x="1" y="-19" width="98" height="138" rx="5" />
  <path class="line" d="M14-12H86L92-6V106L86 112H14L8 106V-6ZM50-12 92 50 50 112 8 50Z" />
  <path class="burst" d={star(12, 44, 22)} />
  <path class="ground" d={circle(23)} />
  <path class="gold" d={star(4, 19, 5)} />
</svg>

<style>
  svg {
    display: block;
    aspect-ratio: 5 / 7;
  }

  .ground {
    fill: #151040;
    stroke: var(--gold);
    stroke-width: 2;
  }

  .line {
    fill: none;
    stroke: var(--secret);
    opacity: 0.6;
  }

  .burst {
    fill: #5237c4;
  }

  .gold {
    fill: var(--gold);
  }
</style>
