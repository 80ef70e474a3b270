<!-- @component Stands in for a part whose code has yet to come. It shows only while the network keeps it waiting. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { network } from './fetch-code.svelte';
</script>

{#if network.down}<p class="muted small" role="status">{m.common_load_waits()}</p>{/if}
