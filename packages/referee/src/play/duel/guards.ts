import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { turnTo } from './address';
import { captainOf, duelIn, duelOf, fightersOf, hasTurn, runningDuels, sidesOf, type Duel } from './queries';

// Each guard that finds a duel also turns the command's events to it.

function found(table: Table, duel: Duel): Duel {
  turnTo(table, duel.id);
  return duel;
}

/** The running duel with this id, or with none the main stage's. */
export function mustHaveDuel(table: Table, duelId?: string): Duel {
  const duel = duelIn(table.view, { inDuel: duelId });
  return duel && duel.phase !== 'over' ? found(table, duel) : refuse('no_duel');
}

export function mustBeInTurns(duel: Duel): Duel & { turn: string } {
  return duel.turn ? { ...duel, turn: duel.turn } : refuse('still_opening');
}

export function mustBeDuelist(table: Table, characterId: string): Duel {
  const duel = duelOf(table.view, characterId);
  return duel
    ? found(table, duel)
    : refuse(runningDuels(table.view).length > 0 ? 'not_a_duelist' : 'no_duel');
}

/** The captain that stands for a member's side. */
export function mustHaveSide(duel: Duel, characterId: string): string {
  return sidesOf(duel).flat().includes(characterId) ? captainOf(duel, characterId) : refuse('not_a_duelist');
}

/** For what any of a duel's duelists, or the GM, may do to both sides. */
export function mustControlADuelist(table: Table, duel: Duel): Duel {
  const owns = fightersOf(duel).some((id) => table.character(id).seatId === table.seatId);
  return owns || table.isGm ? duel : refuse('forbidden');
}

export function mustHaveTurn(table: Table, characterId: string): Duel {
  const duel = mustBeDuelist(table, characterId);
  return hasTurn(duel, characterId) ? duel : refuse('not_your_turn');
}

export function mustAwaitNoReroll(table: Table, duel: Duel): void {
  if (fightersOf(duel).some((id) => table.character(id).pending)) refuse('mid_turn');
}
