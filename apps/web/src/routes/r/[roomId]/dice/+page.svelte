<script lang="ts">
  import DiceCheck from '$lib/show/fairness/DiceCheck.svelte';
  import Archive from '$lib/show/history/Archive.svelte';
</script>

<Archive>
  {#snippet children(visitor)}<DiceCheck {visitor} />{/snippet}
</Archive>
