<!-- @component Makes its positioned parent one big button, while the parent's text stays readable as text. -->
<script lang="ts">
  let { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button type="button" aria-label={label} {onclick}></button>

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
