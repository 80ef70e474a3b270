<!-- @component A duel or an episode in a list of those that can be replayed. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { getLocale, m } from '@plot-armor/messages';

  /** `at` is when it ended. */
  let { title, note, at, href }: { title: string; note?: string; at?: number; href: string } = $props();

  const date = $derived(at && new Date(at).toLocaleDateString(getLocale(), { dateStyle: 'medium' }));
</script>

<li>
  <div>
    <p class="display">{title}</p>
    <p class="muted small">{[note, date].filter(Boolean).join(' · ')}</p>
  </div>
  <a class="button sm" aria-label={m.show_replay_of({ duel: title })} {href}>
    <Play size={14} />{m.show_replay()}
  </a>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--gold);
    background: var(--sunken);
  }

  a {
    flex: none;
  }

  .display {
    font-size: var(--text-lg);
  }
</style>
