<!-- @component Opens the form that starts a duel. -->
<script lang="ts">
  import type { Size, Variant } from '$lib/ui/Button.svelte';

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { variant?: Variant; size?: Size } = $props();
</script>
