<script lang="ts">
  /** Without a share, the bar only shows that work goes on. */
  let { text, share }: { text: string; share?: number } = $props();
</script>

<div class="small muted">
  {#if share === undefined}<progress aria-label={text}></progress>
  {:else}<progress aria-label={text} value={share}></progress>{/if}
  <p aria-hidden="true">{text}</p>
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
