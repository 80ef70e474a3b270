<!-- @component The words of what came true. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<p class="prose" dir="auto">{text}</p>

<style>
  p {
    align-self: center;
    padding: 0.15em 0.65em 0.35em;
    color: var(--gold);
    font-size: 1.1em;
    line-height: 1.3;
  }
</style>
