import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { tagWithDuel } from './tags';
import { captainOf, duelIn, duelOf, fightersOf, hasTurn, runningDuels, sidesOf, type Duel } from './queries';

// A guard that finds a duel also tags the command's later events with it.

function found(tx: Transaction, duel: Duel): Duel {
  tagWithDuel(tx, duel.id);
  return duel;
}

/** The running duel with this id. Without an id, it is the main stage's. */
export function mustHaveDuel(tx: Transaction, duelId?: string): Duel {
  const duel = duelIn(tx.view, { inDuel: duelId });
  return duel && duel.phase !== 'over' ? found(tx, duel) : refuse('no_duel');
}

export function mustBeInTurns(duel: Duel): Duel & { turn: string } {
  return duel.turn ? { ...duel, turn: duel.turn } : refuse('still_opening');
}

export function mustBeDuelist(tx: Transaction, characterId: string): Duel {
  const duel = duelOf(tx.view, characterId);
  return duel ? found(tx, duel) : refuse(runningDuels(tx.view).length > 0 ? 'not_a_duelist' : 'no_duel');
}

/** The captain that stands for a member's side. */
export function mustHaveSide(duel: Duel, characterId: string): string {
  return sidesOf(duel).flat().includes(characterId) ? captainOf(duel, characterId) : refuse('not_a_duelist');
}

/** Refuses everyone but the GM and the owners of the duel's duelists. */
export function mustControlADuelist(tx: Transaction, duel: Duel): Duel {
  const owns = fightersOf(duel).some((id) => tx.character(id).seatId === tx.seatId);
  return owns || tx.isGm ? duel : refuse('forbidden');
}

export function mustHaveTurn(tx: Transaction, characterId: string): Duel {
  const duel = mustBeDuelist(tx, characterId);
  return hasTurn(duel, characterId) ? duel : refuse('not_your_turn');
}

export function mustAwaitNoReroll(tx: Transaction, duel: Duel): void {
  if (fightersOf(duel).some((id) => tx.character(id).pending)) refuse('mid_turn');
}
