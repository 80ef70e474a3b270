import type { Table } from '../core/table';
import { openStakes } from '../stakes/commands';
import { conflictOf } from './queries';

export function settleConflict(table: Table, characterId: string, won: boolean): void {
  const conflict = conflictOf(table.view, characterId);
  if (!conflict) return;
  const { win, lose } = openStakes(table, conflict);
  table.emit({
    type: 'conflict.settled',
    conflictId: conflict.id,
    characterId,
    won,
    outcome: won ? win : lose,
  });
}
