import { optional } from '../../engine/records';
import { mustFind, type Transaction } from '../../engine/transaction';
import type { Conflict } from '../conflicts/evolve';
import { outcomeOf, stakesAwaiting, stillToRoll, type Contest } from '../contests/evolve';
import { openStakes } from './commands';

function settleConflict(tx: Transaction, conflict: Conflict, won: boolean): void {
  const { win, lose } = openStakes(tx, conflict);
  tx.emit({
    type: 'conflict.settled',
    conflictId: conflict.id,
    characterId: conflict.characterId,
    won,
    outcome: won ? win : lose,
  });
}

function settleContest(tx: Transaction, contest: Contest): void {
  const { id: contestId, kind, characters, results } = contest;
  const outcome = outcomeOf(contest);
  const fell = outcome === 'tie' ? undefined : openStakes(tx, contest)[outcome];
  const margins = characters.flatMap((id) => (results[id]?.met ? results[id].margin : []));
  tx.emit({
    type: 'contest.settled',
    contestId,
    kind,
    characters,
    outcome,
    ...optional('fell', fell),
    ...(kind === 'opposed' && margins.length === 2 && { margins }),
  });
}

/** T5, T7, T8: applies a roll that stands to the conflict or the contest that awaited it. */
export function settleStakes(tx: Transaction, characterId: string, met: boolean, margin: number): void {
  const awaiting = stakesAwaiting(tx.view, characterId);
  if (!awaiting) return;
  if ('characterId' in awaiting) return settleConflict(tx, awaiting, met);
  tx.emit({ type: 'contest.rolled', contestId: awaiting.id, characterId, met, margin });
  const contest = mustFind(tx.view.contests, awaiting.id);
  if (stillToRoll(contest).length === 0) settleContest(tx, contest);
}

/** For a character who will never make the roll that is awaited. */
export function withdrawStakes(tx: Transaction, characterId: string): void {
  const awaiting = stakesAwaiting(tx.view, characterId);
  if (!awaiting) return;
  if ('characterId' in awaiting)
    tx.emit({ type: 'conflict.withdrawn', conflictId: awaiting.id, characterId });
  else tx.emit({ type: 'contest.withdrawn', contestId: awaiting.id, characters: awaiting.characters });
}
