<script lang="ts">
  import { page } from '$app/state';
  import Entrance from '$lib/table/Entrance.svelte';
</script>

<Entrance roomId={page.params.roomId ?? ''} />
