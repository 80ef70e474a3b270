<!-- @component Reads each new line to a screen reader. The log stays silent, as paging back would flood it. -->
<script lang="ts">
  import { logLineOf } from '@plot-armor/messages';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';

  const KEPT = 8;
  const stage = getStage();
  const game = getGame();
  let lines = $state.raw<{ seq: number; words: string }[]>([]);

  $effect(() =>
    stage.feed.on((event) => {
      if (event.type === 'chat.hidden' || event.type === 'words.hidden')
        lines = lines.filter(({ seq }) => seq !== event.of);
      // Of the other duels, only the result is read out.
      if (event.type !== 'duel.ended' && stage.feed.isElsewhere(event)) return;
      const line = logLineOf(game.log, event, stage.view);
      if (!line) return;
      const words = [line.speaker, line.text, line.quote].filter(Boolean).join(' ');
      lines = [...lines.filter(({ seq }) => seq < event.seq).slice(-KEPT), { seq: event.seq, words }];
    }),
  );

  // Spoken lines are not left on the page, where a reader would meet them a second time.
  $effect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => (lines = []), 2000);
    return () => clearTimeout(timer);
  });
</script>

<div class="sr-only" aria-live="polite">
  {#each lines as { seq, words } (seq)}<p>{words}</p>{/each}
</div>
