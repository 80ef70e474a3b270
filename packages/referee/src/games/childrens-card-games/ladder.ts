import { flag, inOrder, optional } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import type { Character, Pending } from '../../play/characters/events';
import { withDuelTag } from '../../play/duel/tags';
import { settingsOf } from '../../play/duel/queries';
import { drawFor, settleAttempt } from '../../play/rolls/attempt';
import { duelOfAttempt, isForDuel, type Attempt } from '../../play/rolls/terms';
import { plannedInjury } from './ending';
import { resolveCards, settleMystery } from './field';
import { ladder, succeeds } from './rules';
import type { Injury } from './shapes';
import { MOST_REROLLS, type Box } from './terms';

/** An attempt on its way up the reroll ladder. */
export interface Action {
  attempt: Attempt;
  specialty: boolean;
  rerolls: number;
}

type Acceptance = Partial<Pick<Injury, 'kind' | 'note'>> & { byGm?: true };

export function actionOf(characterId: string, { purpose, stat, cheer, specialty, rerolls }: Pending): Action {
  return { attempt: { characterId, purpose, stat, ...optional('cheer', cheer) }, specialty, rerolls };
}

/** Rolls an action's first die, or a reroll paid for with `box`, and settles it unless it may be rerolled. */
export function rollAction(tx: Transaction, action: Action, narration: string | undefined, box?: Box): void {
  const { attempt, specialty, rerolls } = action;
  const roll = drawFor(tx, attempt, 1, narration);
  const die = roll.dice[0] ?? 1;
  const succeeded = succeeds(attempt.stat, roll.number, die, specialty);
  const hasBox = tx.character(attempt.characterId).rerolls.some((unspent) => unspent !== box);
  const pending = !succeeded && hasBox && rerolls < MOST_REROLLS;
  tx.emit({
    type: 'roll.made',
    ...roll,
    successes: succeeded ? 1 : 0,
    ...flag('specialty', specialty),
    ...(box && { reroll: rerolls, box }),
    ...flag('pending', pending),
  });
  if (!pending) settleAction(tx, action, succeeded ? die : null);
}

/** `die` is the one that succeeded, or null where the action ends on a failure. */
function settleAction(
  tx: Transaction,
  { attempt, rerolls }: Action,
  die: number | null,
  acceptance: Acceptance = {},
): void {
  const { characterId, purpose } = attempt;
  const { gentleRerolls } = settingsOf(tx.view, duelOfAttempt(tx.view, attempt));
  const { met, narrator, ...rung } = ladder(rerolls, die !== null, gentleRerolls);
  const planned = plannedInjury(tx.view, characterId);
  const { kind = planned.kind, note = planned.note, byGm } = acceptance;
  if (rerolls > 0 || !met)
    tx.emit({
      type: 'roll.settled',
      characterId,
      met,
      rerolls,
      narrator,
      ...(rung.injury && { injury: { id: tx.state.seq + 1, severity: rung.injury, kind, note } }),
      ...flag('incapacitated', rung.incapacitated),
      ...flag('mayDie', rung.mayDie),
      ...flag('byGm', byGm),
    });
  const isTurn = purpose === 'turn' || purpose === 'final';
  settleMystery(tx, characterId, met, isTurn);
  if (isTurn) resolveCards(tx, characterId, met);
  const margin = Math.abs((die ?? 0) - tx.character(characterId).sheet.number);
  settleAttempt(
    tx,
    attempt,
    met ? { successes: 1, rank: die ?? 0, margin } : { successes: 0, rank: 0, margin: 0 },
  );
}

export function acceptFailure(tx: Transaction, characterId: string, acceptance: Acceptance = {}): void {
  const { pending } = tx.character(characterId);
  if (!pending) return;
  const action = actionOf(characterId, pending);
  withDuelTag(tx, duelOfAttempt(tx.view, action.attempt)?.id, () =>
    settleAction(tx, action, null, acceptance),
  );
}

/** C9: a failure settles by itself once no box is left, or once the duel that it was for is over. */
export function settleStranded(tx: Transaction): void {
  const stranded = ({ id: characterId, pending, rerolls }: Character): boolean =>
    pending !== null &&
    (rerolls.length === 0 ||
      (isForDuel(pending.purpose) && !duelOfAttempt(tx.view, { characterId, ...pending })));
  // Settling one can end the duel and strand another.
  while (Object.values(tx.view.characters).some(stranded))
    for (const { id } of inOrder(tx.view.characters).filter(stranded)) acceptFailure(tx, id);
}
