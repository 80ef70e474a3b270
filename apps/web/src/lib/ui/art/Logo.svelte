<script lang="ts">
  import { m } from '@plot-armor/messages';

  let { markOnly = false }: { markOnly?: boolean } = $props();
</script>

<span class="logo display">
  <img src="/favicon.svg" alt="" />
  <span class={{ 'sr-only': markOnly }}>{m.app_name()}</span>
</span>

<style>
  .logo {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    color: var(--text);
    vertical-align: middle;
    white-space: nowrap;
  }

  img {
    width: 1.2em;
    height: 1.2em;
  }
</style>
