<script lang="ts">
  import { subjectText } from '@plot-armor/messages';
  import type { Subject } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';

  let { subjects }: { subjects: Subject[] } = $props();
</script>

<div class="subjects" role="status">
  {#each subjects as subject, list (list)}
    <p class="display">
      <Die sides={6} face={subject.face} size="2.75rem" />{subjectText(list, subject)}
    </p>
  {/each}
</div>

<style>
  .subjects {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  p {
    --side: var(--challenger);
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border-left: 3px solid var(--side);
    background: linear-gradient(100deg, color-mix(in srgb, var(--side) 22%, var(--sunken)), var(--sunken));
    font-size: 1.5rem;
    animation: deal 400ms var(--ease-out);

    &:last-child {
      --side: var(--defender);
    }
  }

  @keyframes deal {
    from {
      translate: 0 0.75rem;
    }
  }
</style>
