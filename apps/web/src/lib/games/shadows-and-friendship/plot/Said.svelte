<script lang="ts">
  import { questionText, seatName } from '@plot-armor/messages';
  import type { Question } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  let { question, text, by }: { question: Question; text: string; by: string } = $props();

  const room = getRoom();
</script>

<div>
  <p class="muted small">{questionText(question)} · {seatName(room.view, by)}</p>
  <p class="prose">{text}</p>
</div>

<style>
  div {
    padding-left: var(--space-3);
    border-left: 2px solid var(--gold);
  }
</style>
