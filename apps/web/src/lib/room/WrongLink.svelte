<script lang="ts">
  import { m } from '@plot-armor/messages';
  import Notice from '$lib/ui/Notice.svelte';

  let { text }: { text: string } = $props();
</script>

<Notice title={m.table_wrong_link()}>
  <p class="muted">{text}</p>
  <a class="button primary" href="/">{m.table_go_home()}</a>
</Notice>
