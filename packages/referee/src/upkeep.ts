import type { Transaction } from './engine/transaction';
import { dropLapsedProposals } from './play/duel/proposals';
import { keepLadder } from './play/ladder/commands';
import { dropLapsedChallenge } from './play/requests/challenges';
import { dropLapsedRequests, retireTheUnseated } from './play/requests/commands';
import { keepTournament } from './play/tournament/upkeep';

/** Runs after every command, to settle what now settles by itself. */
export function upkeep(tx: Transaction): void {
  tx.tagEvent = null;
  retireTheUnseated(tx);
  tx.game.upkeep?.(tx);
  dropLapsedProposals(tx);
  dropLapsedChallenge(tx);
  keepTournament(tx);
  keepLadder(tx);
  dropLapsedRequests(tx);
}
