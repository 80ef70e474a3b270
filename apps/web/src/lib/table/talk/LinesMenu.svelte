<!-- @component An NPC's lines, for the GM who plays it. An opening or a move waits in the box for its roll, and any other is said at once. -->
<script lang="ts" module>
  import { m } from '@plot-armor/messages';
  import type { LineMoment } from '@plot-armor/referee';

  export const momentNames: Record<LineMoment, () => string> = {
    opening: m.npc_lines_opening,
    move: m.npc_lines_move,
    success: m.npc_lines_success,
    failure: m.npc_lines_failure,
    win: m.npc_lines_win,
    lose: m.npc_lines_lose,
  };
</script>

<script lang="ts">
  import Quote from '@lucide/svelte/icons/quote';
  import {
    allDuels,
    blanksIn,
    canFill,
    duelOf,
    filledLine,
    hasTurn,
    isLine,
    lineMoments,
    rowsSaidBy,
    sidesOf,
    captainOf,
    type Lines,
  } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import { getBox } from './talk-box.svelte';

  let { id, name, lines }: { id: string; name: string; lines: Lines } = $props();

  const room = getRoom();
  const box = getBox();
  const { view } = $derived(room);
  const duel = $derived(
    duelOf(view, id) ?? allDuels(view).findLast((each) => sidesOf(each).flat().includes(id)),
  );
  const names = $derived.by(() => {
    const shown = duel && blanksIn(view, duel, id);
    const isUp = duel !== undefined && hasTurn(duel, id);
    return { ...shown, card: isUp ? box.card : shown?.card };
  });
  const said = $derived(
    room.feed.recent.flatMap((event) => (duel && event.seq > duel.seq ? rowsSaidBy(event, id) : [])),
  );
  const now = $derived.by((): LineMoment => {
    if (!duel || duel.phase === 'opening') return 'opening';
    if (duel.phase === 'over') return duel.winner === captainOf(duel, id) ? 'win' : 'lose';
    const { roll } = duel.beat;
    if (roll?.characterId !== id || (hasTurn(duel, id) && !view.characters[id]?.pending)) return 'move';
    return roll.successes > 0 ? 'success' : 'failure';
  });
  const moments = $derived([...new Set([now, ...lineMoments])].filter((moment) => lines[moment]?.length));

  function pick(moment: LineMoment, line: string): void {
    const text = filledLine(line, names);
    if (moment !== 'opening' && moment !== 'move' && canFill(line, names))
      void room.send({ type: 'chat.send', as: id, text });
    else box.speech.text = [box.speech.text.trim(), text].filter(Boolean).join('\n');
  }
</script>

<Menu label={m.npc_lines_of({ name })} above focusAfter={() => (box.speech.text ? box.field : undefined)}>
  {#snippet trigger()}<Quote size={12} />{m.npc_lines()}{/snippet}
  {#each moments as moment (moment)}
    <div role="group" aria-label={momentNames[moment]()}>
      <p class="eyebrow" aria-hidden="true">{momentNames[moment]()}</p>
      {#each lines[moment] ?? [] as line, index (index)}
        {const isSaid = $derived(said.some((text) => isLine(text, line)))}
        {const lacksCard = $derived(duel !== undefined && duel.phase !== 'over' && !canFill(line, names))}
        <MenuItem disabled={lacksCard} onselect={() => pick(moment, line)}>
          <span class={['line', { muted: isSaid }]}>
            {filledLine(line, lacksCard ? { ...names, card: '…' } : names)}
          </span>
          {#if isSaid}<span class="badge">{m.npc_lines_said()}</span>
          {:else if lacksCard}<span class="badge">{m.npc_lines_pick_card()}</span>{/if}
        </MenuItem>
      {/each}
    </div>
  {/each}
</Menu>

<style>
  p {
    padding: var(--space-2) var(--space-3) 0;
  }

  .line {
    flex: 1;
    max-width: 28rem;
    overflow-wrap: anywhere;
  }

  .badge {
    flex: none;
  }
</style>
