import type { Table } from './engine/table';
import { dropLapsedProposals } from './play/duel/proposals';

/** Runs after every command, to settle what now settles by itself. */
export function upkeep(table: Table): void {
  table.game.upkeep?.(table);
  dropLapsedProposals(table);
}
