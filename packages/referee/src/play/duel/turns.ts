import { optional } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import { openStakes } from '../stakes/commands';
import { tagWithDuel } from './tags';
import { lifeAfterHit, turnOutcome } from './outcome';
import {
  captainOf,
  duelOf,
  fightersOf,
  membersOf,
  rivalOf,
  settingsOf,
  type Duel,
  type Ending,
  type Leaving,
} from './queries';
import { speak } from './spoken';

export function settleOpening(tx: Transaction, characterId: string, rank: number): void {
  const duel = duelOf(tx.view, characterId);
  if (!duel) return;
  const [side, rivalId] = [captainOf(duel, characterId), rivalOf(duel, characterId)];
  tx.emit({ type: 'opening.rolled', characterId: side, rank });
  const rivalRank = duel.opening[rivalId];
  if (rivalRank === undefined) return;
  const takenBy = rank === rivalRank ? null : rank > rivalRank ? side : rivalId;
  tx.emit({ type: 'opening.settled', takenBy, turn: takenBy ?? duel.duelists[0] });
}

function takeLife(tx: Transaction, duel: Duel, characterId: string, left: (life: number) => number): void {
  const was = duel.life[characterId] ?? 0;
  if (tx.view.settings.lifeFollows && left(was) !== was)
    tx.emit({ type: 'life.hit', characterId, life: left(was), was });
}

export function settleTurn(tx: Transaction, characterId: string, successes: number, final: boolean): void {
  const duel = duelOf(tx.view, characterId);
  if (!duel) return;
  const [side, rivalId] = [captainOf(duel, characterId), rivalOf(duel, characterId)];
  const before = { own: duel.boxes[side] ?? 0, rival: duel.boxes[rivalId] ?? 0 };
  const { finalRollForgives } = settingsOf(tx.view, duel);
  const outcome = turnOutcome(tx.game.rules, { track: duel.track, finalRollForgives }, before, {
    successes,
    final,
  });
  if (outcome === 'victory') return endDuel(tx, duel, side, 'victory');
  if (outcome === 'defeat') return endDuel(tx, duel, rivalId, 'finalFailed');
  if (successes > 0 && !final)
    takeLife(tx, duel, rivalId, (life) => lifeAfterHit(life, duel.track, before.own));
  const { own, rival } = outcome;
  tx.emit({ type: 'duel.moved', boxes: duel.duelists[0] === side ? [own, rival] : [rival, own] });
  speak(tx, duel, characterId, successes > 0 ? 'success' : 'failure');
}

/** D6, D10: takes a character out of its duel, if it is in one. A side with no one left has lost. */
export function leaveDuel(
  tx: Transaction,
  characterId: string,
  reason: Leaving,
  marks: { byGm?: true } = {},
): void {
  if (duelOf(tx.view, characterId)?.teams) tx.game.acceptPending?.(tx, characterId);
  const duel = duelOf(tx.view, characterId);
  if (!duel) return;
  tagWithDuel(tx, duel.id);
  if (membersOf(duel, captainOf(duel, characterId)).length > 1)
    tx.emit({ type: 'duel.left', characterId, reason, ...marks });
  else endDuel(tx, duel, rivalOf(duel, characterId), reason, marks);
}

export function endDuel(
  tx: Transaction,
  duel: Duel,
  winner: string | null,
  ending: Ending,
  marks: { byGm?: true } = {},
): void {
  if (winner && ending !== 'conceded') takeLife(tx, duel, rivalOf(duel, winner), () => 0);
  for (const id of winner ? fightersOf(duel) : [])
    speak(tx, duel, id, captainOf(duel, id) === winner ? 'win' : 'lose');
  // D6: nothing falls in a duel that is called off, so its sealed stakes stay sealed.
  const wagers = winner ? [openStakes(tx, duel), ...duel.raises] : [];
  const side = winner === duel.duelists[0] ? 'win' : 'lose';
  tx.emit({
    type: 'duel.ended',
    duelId: duel.id,
    startedAt: duel.seq,
    duelists: duel.duelists,
    ...optional('partners', duel.partners),
    winner,
    ending,
    turns: duel.turnNumber,
    outcomes: wagers.flatMap((wager) => wager[side] ?? []),
    ...marks,
  });
  if (winner) tx.game.afterDuel?.(tx, duel, winner);
}
