import { flag, inOrder, optional } from '../../engine/records';
import type { Table } from '../../engine/table';
import type { Character, Pending } from '../../play/characters/events';
import { within } from '../../play/duel/address';
import { settingsOf } from '../../play/duel/queries';
import { drawFor, settleAttempt } from '../../play/rolls/attempt';
import { duelOfAttempt, isForDuel, type Attempt } from '../../play/rolls/terms';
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
export function rollAction(table: Table, action: Action, narration: string | undefined, box?: Box): void {
  const { attempt, specialty, rerolls } = action;
  const roll = drawFor(table, attempt, 1, narration);
  const die = roll.dice[0] ?? 1;
  const succeeded = succeeds(attempt.stat, roll.number, die, specialty);
  const hasBox = table.character(attempt.characterId).rerolls.some((unspent) => unspent !== box);
  const pending = !succeeded && hasBox && rerolls < MOST_REROLLS;
  table.emit({
    type: 'roll.made',
    ...roll,
    successes: succeeded ? 1 : 0,
    ...flag('specialty', specialty),
    ...(box && { reroll: rerolls, box }),
    ...flag('pending', pending),
  });
  if (!pending) settleAction(table, action, succeeded ? die : null);
}

/** `die` is the one that succeeded, or null where the action ends on a failure. */
function settleAction(
  table: Table,
  { attempt, rerolls }: Action,
  die: number | null,
  acceptance: Acceptance = {},
): void {
  const { characterId, purpose } = attempt;
  const { gentleRerolls } = settingsOf(table.view, duelOfAttempt(table.view, attempt));
  const { met, narrator, ...rung } = ladder(rerolls, die !== null, gentleRerolls);
  const { kind = 'physical', note = '', byGm } = acceptance;
  if (rerolls > 0 || !met)
    table.emit({
      type: 'roll.settled',
      characterId,
      met,
      rerolls,
      narrator,
      ...(rung.injury && { injury: { id: table.state.seq + 1, severity: rung.injury, kind, note } }),
      ...flag('incapacitated', rung.incapacitated),
      ...flag('mayDie', rung.mayDie),
      ...flag('byGm', byGm),
    });
  const isTurn = purpose === 'turn' || purpose === 'final';
  settleMystery(table, characterId, met, isTurn);
  if (isTurn) resolveCards(table, characterId, met);
  const margin = Math.abs((die ?? 0) - table.character(characterId).sheet.number);
  settleAttempt(
    table,
    attempt,
    met ? { successes: 1, rank: die ?? 0, margin } : { successes: 0, rank: 0, margin: 0 },
  );
}

export function acceptFailure(table: Table, characterId: string, acceptance: Acceptance = {}): void {
  const { pending } = table.character(characterId);
  if (!pending) return;
  const action = actionOf(characterId, pending);
  within(table, duelOfAttempt(table.view, action.attempt)?.id, () =>
    settleAction(table, action, null, acceptance),
  );
}

/** C9: a failure settles by itself once no box is left, or once the duel that it was for is over. */
export function settleStranded(table: Table): void {
  const stranded = ({ id: characterId, pending, rerolls }: Character): boolean =>
    pending !== null &&
    (rerolls.length === 0 ||
      (isForDuel(pending.purpose) && !duelOfAttempt(table.view, { characterId, ...pending })));
  // Settling one can end the duel and strand another.
  while (Object.values(table.view.characters).some(stranded))
    for (const { id } of inOrder(table.view.characters).filter(stranded)) acceptFailure(table, id);
}
