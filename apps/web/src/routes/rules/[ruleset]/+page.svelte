<script lang="ts">
  import RulesPage from '$lib/pages/rules/RulesPage.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<RulesPage {...data} />
