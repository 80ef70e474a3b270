<script lang="ts">
  import Arrival from '$lib/pages/devices/Arrival.svelte';
</script>

<Arrival />
