<!-- @component The wait for a table. It is plain and in the system's font, so that it takes nothing from that table. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import CardBack from '$lib/ui/art/CardBack.svelte';
</script>

<svelte:head><title>{m.app_name()}</title></svelte:head>

<main>
  <CardBack width="4.5rem" />
  <h1>{m.table_connecting()}</h1>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    min-height: 100dvh;
    font-family: system-ui, sans-serif;
  }

  h1 {
    font: inherit;
    font-size: 1.25rem;
    letter-spacing: normal;
    text-transform: none;
  }
</style>
