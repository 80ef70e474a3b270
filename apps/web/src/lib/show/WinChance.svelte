<!-- @component The win chance, under the duel. -->
<script lang="ts">
  import type { Feed } from '$lib/room/feed.svelte';

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { feed: Feed } = $props();
</script>
