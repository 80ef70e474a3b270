<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { defaultSettings } from '@plot-armor/referee';
  import Track from '$lib/show/stage/Track.svelte';

  const { track } = defaultSettings;
</script>

<figure class="stack">
  <div aria-hidden="true"><Track name="" marked={track} length={track} /></div>
  <figcaption class="muted small">{m.rules_track()}</figcaption>
</figure>

<style>
  figure {
    gap: var(--space-2);
    max-width: 24rem;
    font-size: var(--text-lg);
  }
</style>
