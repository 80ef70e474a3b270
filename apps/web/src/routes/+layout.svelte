<script lang="ts">
  import '@fontsource/barlow/400.css';
  import '@fontsource/barlow/600.css';
  import '@fontsource/barlow-condensed/700.css';
  import '@fontsource/barlow-condensed/800-italic.css';
  import '../styles/tokens.css';
  import '../styles/base.css';
  import '../styles/controls.css';
  import type { Snippet } from 'svelte';
  import { language } from '$lib/ui/language.svelte';

  let { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

{@render children()}
