<!-- @component The frame of every page but the table: the arena, the logo and the language switch. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import Arena from './art/Arena.svelte';
  import Logo from './art/Logo.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  let { title, children, footer }: { title?: string; children: Snippet; footer?: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · ${m.app_name()}` : m.app_name()}</title></svelte:head>

<div class="backdrop"><Arena /></div>
<div class="page">
  <header>
    <a href="/"><Logo /></a>
    <LanguageSwitch />
  </header>
  <main>{@render children()}</main>
  {@render footer?.()}
</div>

<style>
  .backdrop {
    position: fixed;
    z-index: -1;
    inset: 0;
  }

  .page {
    display: flex;
    flex-direction: column;
    max-width: 76rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding-inline: var(--space-4);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-4);
    font-size: var(--text-xl);
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-6);
    padding-bottom: var(--space-6);
  }
</style>
