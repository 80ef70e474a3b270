<!-- @component The heading of something that takes the place of "your move". -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<h2 id="your-move" class="display" tabindex="-1">{text}</h2>

<style>
  h2 {
    outline: 0;
    font-size: 1.5rem;
  }
</style>
