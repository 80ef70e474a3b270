<!-- @component The holographic floor and its lights. It fills a positioned parent, behind the content. -->
<script lang="ts">
  import { times } from './shapes';

  const lanes = times(25, (i) => `M${500 + (i - 12) * 42} 0L${500 + (i - 12) * 170} 300`).join('');
  const rungs = times(9, (i) => `M0 ${i * i * 4.4}H1000`).join('');
</script>

<div class="arena" aria-hidden="true">
  <svg viewBox="0 0 1000 300" preserveAspectRatio="none">
    <path class="grid" d={lanes + rungs} />
    <ellipse cx="500" cy="150" rx="440" ry="118" />
    <ellipse class="dashed" cx="500" cy="144" rx="390" ry="98" />
    <ellipse cx="500" cy="128" rx="130" ry="36" />
  </svg>
</div>

<style>
  .arena {
    position: absolute;
    z-index: -1;
    inset: 0;
    overflow: hidden;
    background:
      repeating-linear-gradient(transparent 0 3px, rgb(255 255 255 / 0.014) 3px 4px),
      radial-gradient(60% 75% at 0 42%, color-mix(in srgb, var(--challenger) 21%, transparent), transparent),
      radial-gradient(60% 75% at 100% 42%, color-mix(in srgb, var(--defender) 21%, transparent), transparent),
      radial-gradient(50% 26% at 50% 50%, rgb(100 90 255 / 0.22), transparent),
      linear-gradient(#060919, #0d1340 52%, #070b1f);
  }

  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 50%;
    fill: none;
    stroke: #7c9bff;
    mask: linear-gradient(transparent, black 45%);
  }

  svg * {
    opacity: 0.38;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    opacity: 0.17;
  }

  .dashed {
    opacity: 0.18;
    stroke-dasharray: 3 14;
    stroke-width: 5;
  }
</style>
