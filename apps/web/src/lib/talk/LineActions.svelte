<!-- @component What a seated reader may do to one line of the log. -->
<script lang="ts">
  import type { TableEvent } from '@plot-armor/referee';

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { event: TableEvent } = $props();
</script>
