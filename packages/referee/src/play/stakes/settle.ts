import { optional } from '../../engine/records';
import { mustFind, type Table } from '../../engine/table';
import type { Conflict } from '../conflicts/evolve';
import { outcomeOf, stakesAwaiting, stillToRoll, type Contest } from '../contests/evolve';
import { openStakes } from './commands';

function settleConflict(table: Table, conflict: Conflict, won: boolean): void {
  const { win, lose } = openStakes(table, conflict);
  table.emit({
    type: 'conflict.settled',
    conflictId: conflict.id,
    characterId: conflict.characterId,
    won,
    outcome: won ? win : lose,
  });
}

function settleContest(table: Table, contest: Contest): void {
  const { id: contestId, kind, characters } = contest;
  const outcome = outcomeOf(contest);
  const fell = outcome === 'tie' ? undefined : openStakes(table, contest)[outcome];
  table.emit({ type: 'contest.settled', contestId, kind, characters, outcome, ...optional('fell', fell) });
}

/** T5, T7, T8: applies a roll that stands to the conflict or the contest that awaited it. */
export function settleStakes(table: Table, characterId: string, met: boolean, margin: number): void {
  const awaiting = stakesAwaiting(table.view, characterId);
  if (!awaiting) return;
  if ('characterId' in awaiting) return settleConflict(table, awaiting, met);
  table.emit({ type: 'contest.rolled', contestId: awaiting.id, characterId, met, margin });
  const contest = mustFind(table.view.contests, awaiting.id);
  if (stillToRoll(contest).length === 0) settleContest(table, contest);
}

/** For a character who will never make the roll that is awaited. */
export function withdrawStakes(table: Table, characterId: string): void {
  const awaiting = stakesAwaiting(table.view, characterId);
  if (!awaiting) return;
  if ('characterId' in awaiting)
    table.emit({ type: 'conflict.withdrawn', conflictId: awaiting.id, characterId });
  else table.emit({ type: 'contest.withdrawn', contestId: awaiting.id, characters: awaiting.characters });
}
