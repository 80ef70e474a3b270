<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { page } from '$app/state';
  import WrongLink from '$lib/room/WrongLink.svelte';
</script>

<WrongLink text={page.status === 404 ? m.table_no_page() : m.common_load_failed()} />
