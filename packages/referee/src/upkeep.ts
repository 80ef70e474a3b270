import type { Table } from './engine/table';
import { dropLapsedProposals } from './play/duel/proposals';
import { keepTournament } from './play/tournament/upkeep';

/** Runs after every command, to settle what now settles by itself. */
export function upkeep(table: Table): void {
  table.address = null;
  table.game.upkeep?.(table);
  dropLapsedProposals(table);
  keepTournament(table);
}
