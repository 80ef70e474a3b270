<script lang="ts">
  import { page } from '$app/state';
  import Entrance from '$lib/pages/table/Entrance.svelte';
</script>

<Entrance roomId={page.params.roomId ?? ''} />
