<!-- @component Makes its positioned parent one big button, while the parent's text stays readable as text. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { label, ...rest }: { label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" aria-label={label} {...rest}></button>

<style>
  button {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    border: 0;
    background: none;
  }
</style>
