<!-- @component Starts a practice duel from the home page. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { gameName, m } from '@plot-armor/messages';
  import { rulesets, type Ruleset } from '@plot-armor/referee';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { startPractice } from './start';

  /** `about` says what a game is. */
  let { about }: { about: (ruleset: Ruleset) => string } = $props();

  const task = new Task();
  let password = $state('');
  let chosen: Ruleset = rulesets[0];

  function start(ruleset: Ruleset): Promise<void> {
    chosen = ruleset;
    return startPractice(task, ruleset, password);
  }
</script>

<div class="stack">
  <p class="eyebrow">{m.practice_start()}</p>
  <div class="games">
    {#each rulesets as ruleset (ruleset)}
      {const game = $derived(gameName(ruleset))}
      <div>
        <Button
          variant="gold"
          size="lg"
          aria-label={m.practice_start_game({ game })}
          busy={task.busy}
          onclick={() => start(ruleset)}
        >
          <Swords size={20} />{game}
        </Button>
        <p class="muted small">{about(ruleset)}</p>
      </div>
    {/each}
  </div>
  {#if password || task.problem?.code === 'wrong_password'}
    <form onsubmit={(event) => (event.preventDefault(), task.busy || start(chosen))}>
      <TextField type="password" label={m.home_password()} error={task.error} bind:value={password} />
    </form>
  {:else}
    <Problem text={task.error} />
  {/if}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .eyebrow {
    color: var(--gold);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: var(--space-3);

    div {
      display: grid;
      align-content: start;
      gap: var(--space-1);
    }
  }
</style>
