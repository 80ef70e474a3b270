<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { rulesets } from '@plot-armor/referee';
  import { page } from '$app/state';
  import RulesPage from '$lib/pages/rules/RulesPage.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  const ruleset = $derived(rulesets.find((each) => each === page.params.ruleset));
</script>

{#if ruleset}
  <RulesPage {ruleset} />
{:else}
  <WrongLink text={m.table_no_page()} />
{/if}
