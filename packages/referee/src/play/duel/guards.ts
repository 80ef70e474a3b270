import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { runningDuel, type Duel } from './queries';

export function mustHaveDuel(table: Table): Duel {
  return runningDuel(table.view) ?? refuse('no_duel');
}

export function mustBeInTurns(table: Table): Duel & { turn: string } {
  const duel = mustHaveDuel(table);
  return duel.turn ? { ...duel, turn: duel.turn } : refuse('still_opening');
}

export function mustBeDuelist(table: Table, characterId: string): Duel {
  const duel = mustHaveDuel(table);
  return duel.duelists.includes(characterId) ? duel : refuse('not_a_duelist');
}

/** For what either duelist, or the GM, may do to both sides. */
export function mustControlADuelist(table: Table): Duel {
  const duel = mustHaveDuel(table);
  const owns = duel.duelists.some((id) => table.character(id).seatId === table.seatId);
  return owns || table.isGm ? duel : refuse('forbidden');
}

export function mustHaveTurn(table: Table, characterId: string): Duel {
  const duel = mustBeDuelist(table, characterId);
  return duel.turn === characterId ? duel : refuse('not_your_turn');
}

export function mustAwaitNoReroll(table: Table, duel: Duel): void {
  if (duel.duelists.some((id) => table.character(id).pending)) refuse('mid_turn');
}
