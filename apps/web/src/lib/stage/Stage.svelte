<!-- @component The stage. -->
<script lang="ts">
  import type { Feed } from '$lib/room/feed.svelte';
  import type { Room } from '$lib/room/room.svelte';

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { feed: Feed; roomId: string; room?: Room; transparent?: boolean } = $props();
</script>
