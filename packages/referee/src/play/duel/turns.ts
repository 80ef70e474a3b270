import type { Table } from '../../engine/table';
import { openStakes } from '../stakes/commands';
import { turnOutcome } from './outcome';
import { rivalOf, runningDuel, type Duel, type Ending } from './queries';

export function settleCheer(table: Table, characterId: string, duelistId: string): void {
  const duel = runningDuel(table.view);
  if (!duel || !table.view.settings.cheersHelp || duel.helped.includes(characterId)) return;
  table.emit({ type: 'cheer.helped', characterId, duelistId });
  table.game.help(table, table.character(duelistId));
}

export function settleOpening(table: Table, characterId: string, rank: number): void {
  const duel = runningDuel(table.view);
  if (!duel) return;
  table.emit({ type: 'opening.rolled', characterId, rank });
  const rivalId = rivalOf(duel, characterId);
  const rivalRank = duel.opening[rivalId];
  if (rivalRank === undefined) return;
  const takenBy = rank === rivalRank ? null : rank > rivalRank ? characterId : rivalId;
  table.emit({ type: 'opening.settled', takenBy, turn: takenBy ?? duel.duelists[0] });
}

export function settleTurn(table: Table, characterId: string, successes: number, final: boolean): void {
  const duel = runningDuel(table.view);
  if (!duel) return;
  const rivalId = rivalOf(duel, characterId);
  const outcome = turnOutcome(
    table.game.rules,
    { track: duel.track, finalRollForgives: table.view.settings.finalRollForgives },
    { own: duel.boxes[characterId] ?? 0, rival: duel.boxes[rivalId] ?? 0 },
    { successes, final },
  );
  if (outcome === 'victory') return endDuel(table, duel, characterId, 'victory');
  if (outcome === 'defeat') return endDuel(table, duel, rivalId, 'finalFailed');
  const { own, rival } = outcome;
  table.emit({ type: 'duel.moved', boxes: duel.duelists[0] === characterId ? [own, rival] : [rival, own] });
}

export function endDuel(
  table: Table,
  duel: Duel,
  winner: string | null,
  ending: Ending,
  marks: { byGm?: true } = {},
): void {
  const wagers = [openStakes(table, duel), ...duel.raises];
  const side = winner === duel.duelists[0] ? 'win' : 'lose';
  table.emit({
    type: 'duel.ended',
    duelId: duel.id,
    startedAt: duel.seq,
    duelists: duel.duelists,
    winner,
    ending,
    turns: duel.turnNumber,
    outcomes: winner ? wagers.flatMap((wager) => wager[side] ?? []) : [],
    ...marks,
  });
  if (winner) table.game.afterDuel?.(table, duel, winner);
}
