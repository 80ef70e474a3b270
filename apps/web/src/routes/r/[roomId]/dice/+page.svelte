<script lang="ts">
  import DiceCheck from '$lib/fairness/DiceCheck.svelte';
  import Archive from '$lib/history/Archive.svelte';
</script>

<Archive>
  {#snippet children(visitor)}<DiceCheck {visitor} />{/snippet}
</Archive>
