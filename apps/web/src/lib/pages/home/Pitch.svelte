<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Drama from '@lucide/svelte/icons/drama';
  import Tv from '@lucide/svelte/icons/tv';
  import { m } from '@plot-armor/messages';

  const points = [
    { Icon: Drama, tone: 'challenger', title: m.home_act_title, text: m.home_act_text },
    { Icon: Dices, tone: 'gold', title: m.home_referee_title, text: m.home_referee_text },
    { Icon: Tv, tone: 'defender', title: m.home_audience_title, text: m.home_audience_text },
  ];
</script>

<ul class="plain-list">
  {#each points as { Icon, tone, title, text } (tone)}
    <li class="panel" style:--accent="var(--{tone})">
      <h2 class="display"><Icon size={24} />{title()}</h2>
      <p class="muted">{text()}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: var(--space-3);
  }

  li {
    padding: var(--space-4);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    color: var(--accent);
    font-size: 1.5rem;
  }
</style>
