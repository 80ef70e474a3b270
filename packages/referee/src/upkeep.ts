import type { Table } from './engine/table';
import { dropLapsedProposals } from './play/duel/proposals';
import { keepLadder } from './play/ladder/commands';
import { dropLapsedChallenge } from './play/requests/challenges';
import { dropLapsedRequests, retireTheUnseated } from './play/requests/commands';
import { keepTournament } from './play/tournament/upkeep';

/** Runs after every command, to settle what now settles by itself. */
export function upkeep(table: Table): void {
  table.address = null;
  retireTheUnseated(table);
  table.game.upkeep?.(table);
  dropLapsedProposals(table);
  dropLapsedChallenge(table);
  keepTournament(table);
  keepLadder(table);
  dropLapsedRequests(table);
}
