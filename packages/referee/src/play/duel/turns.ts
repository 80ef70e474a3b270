import { optional } from '../../engine/records';
import type { Table } from '../../engine/table';
import { openStakes } from '../stakes/commands';
import { turnTo } from './address';
import { lifeAfterHit, turnOutcome } from './outcome';
import {
  captainOf,
  duelOf,
  membersOf,
  rivalOf,
  settingsOf,
  type Duel,
  type Ending,
  type Leaving,
} from './queries';

export function settleCheer(table: Table, characterId: string, duelistId: string): void {
  const duel = duelOf(table.view, duelistId);
  if (!duel || !settingsOf(table.view, duel).cheersHelp || duel.helped.includes(characterId)) return;
  table.emit({ type: 'cheer.helped', characterId, duelistId });
  table.game.help(table, table.character(duelistId));
}

export function settleOpening(table: Table, characterId: string, rank: number): void {
  const duel = duelOf(table.view, characterId);
  if (!duel) return;
  const [side, rivalId] = [captainOf(duel, characterId), rivalOf(duel, characterId)];
  table.emit({ type: 'opening.rolled', characterId: side, rank });
  const rivalRank = duel.opening[rivalId];
  if (rivalRank === undefined) return;
  const takenBy = rank === rivalRank ? null : rank > rivalRank ? side : rivalId;
  table.emit({ type: 'opening.settled', takenBy, turn: takenBy ?? duel.duelists[0] });
}

function takeLife(table: Table, duel: Duel, characterId: string, left: (life: number) => number): void {
  const was = duel.life[characterId] ?? 0;
  if (table.view.settings.lifeFollows && left(was) !== was)
    table.emit({ type: 'life.hit', characterId, life: left(was), was });
}

export function settleTurn(table: Table, characterId: string, successes: number, final: boolean): void {
  const duel = duelOf(table.view, characterId);
  if (!duel) return;
  const [side, rivalId] = [captainOf(duel, characterId), rivalOf(duel, characterId)];
  const before = { own: duel.boxes[side] ?? 0, rival: duel.boxes[rivalId] ?? 0 };
  const { finalRollForgives } = settingsOf(table.view, duel);
  const outcome = turnOutcome(table.game.rules, { track: duel.track, finalRollForgives }, before, {
    successes,
    final,
  });
  if (outcome === 'victory') return endDuel(table, duel, side, 'victory');
  if (outcome === 'defeat') return endDuel(table, duel, rivalId, 'finalFailed');
  if (successes > 0 && !final)
    takeLife(table, duel, rivalId, (life) => lifeAfterHit(life, duel.track, before.own));
  const { own, rival } = outcome;
  table.emit({ type: 'duel.moved', boxes: duel.duelists[0] === side ? [own, rival] : [rival, own] });
}

/** D6, D10: takes a character out of its duel, if it is in one. A side with no one left has lost. */
export function leaveDuel(
  table: Table,
  characterId: string,
  reason: Leaving,
  marks: { byGm?: true } = {},
): void {
  if (duelOf(table.view, characterId)?.teams) table.game.acceptPending?.(table, characterId);
  const duel = duelOf(table.view, characterId);
  if (!duel) return;
  turnTo(table, duel.id);
  if (membersOf(duel, captainOf(duel, characterId)).length > 1)
    table.emit({ type: 'duel.left', characterId, reason, ...marks });
  else endDuel(table, duel, rivalOf(duel, characterId), reason, marks);
}

export function endDuel(
  table: Table,
  duel: Duel,
  winner: string | null,
  ending: Ending,
  marks: { byGm?: true } = {},
): void {
  if (winner && ending !== 'conceded') takeLife(table, duel, rivalOf(duel, winner), () => 0);
  const wagers = [openStakes(table, duel), ...duel.raises];
  const side = winner === duel.duelists[0] ? 'win' : 'lose';
  table.emit({
    type: 'duel.ended',
    duelId: duel.id,
    startedAt: duel.seq,
    duelists: duel.duelists,
    ...optional('partners', duel.partners),
    winner,
    ending,
    turns: duel.turnNumber,
    outcomes: winner ? wagers.flatMap((wager) => wager[side] ?? []) : [],
    ...marks,
  });
  if (winner) table.game.afterDuel?.(table, duel, winner);
}
