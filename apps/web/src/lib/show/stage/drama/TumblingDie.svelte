<!-- @component A die in the air. It is not told the result, so it cannot give it away. -->
<script lang="ts">
  import Die from '$lib/ui/art/Die.svelte';

  let { sides, index, size }: { sides: 6 | 10; index: number; size: string } = $props();

  let flips = $state(0);
  $effect(() => {
    const timer = setInterval(() => (flips += 1), 90);
    return () => clearInterval(timer);
  });
</script>

<div aria-hidden="true" style:animation-delay="{index * -130}ms">
  <Die {sides} face={((flips * 7 + index * 2) % sides) + 1} {size} />
</div>

<style>
  div {
    filter: blur(0.6px) drop-shadow(0 0 0.6em white);
    animation: tumble 400ms linear infinite;
  }

  @keyframes tumble {
    50% {
      transform: translateY(-0.9em) rotate(180deg) scale(0.75, 0.95);
    }

    to {
      transform: rotate(360deg);
    }
  }
</style>
