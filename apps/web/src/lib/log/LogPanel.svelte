<!-- @component The log. -->
<script lang="ts">
  import type { View } from '@plot-armor/referee';
  import type { Log } from '$lib/room/log.svelte';

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { log: Log; view: View; actions?: boolean } = $props();
</script>
