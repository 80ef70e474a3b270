<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { gameName, m } from '@plot-armor/messages';
  import { rulesets, type Ruleset } from '@plot-armor/referee';
  import { rulesPath } from './path';

  let { current, tvEdit }: { current?: Ruleset; tvEdit?: boolean } = $props();
</script>

<nav class="row" aria-label={m.rules_read()}>
  {#if !current}<span class="eyebrow">{m.rules_read()}</span>{/if}
  {#each rulesets as ruleset (ruleset)}
    <a
      class={['button sm', { gold: ruleset === current }]}
      href={rulesPath(ruleset, tvEdit)}
      aria-current={ruleset === current ? 'page' : undefined}
    >
      <BookOpen size={16} />{gameName(ruleset)}
    </a>
  {/each}
</nav>
