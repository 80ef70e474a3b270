<!-- @component What the overlay and the watch page show during a break. It fills the box that it is given. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';

  let { title }: { title: string } = $props();
</script>

<section role="status" aria-label={m.audience_curtain()}>
  <div>
    <p class="eyebrow" dir="auto">{title}</p>
    <h2 class="display">{m.audience_break()}</h2>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    padding: var(--space-4);
    border-radius: var(--radius);
    background:
      linear-gradient(
        0deg,
        var(--gold) 0.5vmin,
        rgb(4 7 22 / 0.75) 0.5vmin,
        transparent 45%,
        rgb(4 7 22 / 0.6)
      ),
      repeating-linear-gradient(90deg, #2a0b3d, #6a1a63 3.5vmin, #8d2a76 4.5vmin, #2a0b3d 9vmin);
  }

  div {
    max-width: 100%;
    padding: 3vmin 7vmin;
    border-block: 2px solid var(--gold);
    background: var(--ground);
    box-shadow: var(--shadow);
    text-align: center;
    transform: rotate(-2deg);
  }

  p {
    font-size: max(var(--text-sm), 2.6vmin);
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--gold);
    font-size: max(2rem, 9vmin);
  }
</style>
