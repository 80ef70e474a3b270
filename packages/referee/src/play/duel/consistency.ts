import { allDifferent, type Ensure } from '../../engine/checker';
import { limits } from '../../engine/limits';
import type { Game } from '../../games/game';
import type { View } from '../../view';
import { checkOnStage } from '../characters/consistency';
import { awaited, type Duel } from './queries';

function checkPhase(duel: Duel, ensure: Ensure): void {
  const { phase, turn, winner, ending, duelists } = duel;
  ensure(phase === 'turns' ? turn && duelists.includes(turn) : !turn, 'duel.turn', 'impossible');
  ensure(phase === 'over' || awaited(duel).length > 0, 'duel.opening', 'impossible');
  const isWon = phase === 'over' && ending !== 'calledOff';
  ensure(isWon ? winner && duelists.includes(winner) : !winner, 'duel.winner', 'impossible');
  ensure(phase !== 'over' || duel.stakes, 'duel.stakes', 'missing');
}

export function checkDuel(view: View, game: Game, ensure: Ensure): void {
  const proposals = Object.values(view.proposals);
  ensure(allDifferent(proposals.map(({ by }) => by)), 'proposals', 'duplicate');
  for (const { id, by, duelists } of proposals) {
    ensure(by in view.seats, `proposals.${id}.by`, 'missing');
    for (const duelist of duelists) checkOnStage(view, duelist, `proposals.${id}.duelists`, ensure);
  }

  const { duel } = view;
  if (!duel) return;
  checkPhase(duel, ensure);
  for (const id of duel.duelists)
    if (duel.phase === 'over') ensure(view.characters[id]?.hidden === false, 'duel.duelists', 'missing');
    else checkOnStage(view, id, 'duel.duelists', ensure);
  for (const part of ['boxes', 'life', 'opening'] as const)
    for (const id of Object.keys(duel[part]))
      ensure(duel.duelists.includes(id), `duel.${part}.${id}`, 'impossible');
  for (const [id, marked] of Object.entries(duel.boxes))
    ensure(marked >= 0 && marked <= duel.track, `duel.boxes.${id}`, 'out_of_range');
  for (const part of ['cheered', 'helped'] as const) {
    const isAlly = (id: string): boolean => id in view.characters && !duel.duelists.includes(id);
    ensure(duel[part].every(isAlly), `duel.${part}`, 'impossible');
    ensure(allDifferent(duel[part]), `duel.${part}`, 'duplicate');
  }
  ensure(duel.raises.length <= limits.raises, 'duel.raises', 'out_of_range');
  ensure(!duel.called || game.rules.turnStats.includes(duel.called), 'duel.called', 'wrong_game');
}
