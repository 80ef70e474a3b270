<!-- @component Opens a table from an exported file. -->
<script lang="ts">
  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  let props: { password: string } = $props();
</script>
