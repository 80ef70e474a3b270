import { allDifferent, type Ensure } from '../../engine/checker';
import { limits } from '../../engine/limits';
import type { Game } from '../../games/game';
import type { View } from '../../view';
import { checkOnStage } from '../characters/consistency';
import {
  activeOf,
  allDuels,
  awaited,
  fightersOf,
  membersOf,
  pathOf,
  runningDuels,
  sidesOf,
  type Duel,
} from './queries';

function checkPhase(duel: Duel, ensure: Ensure): void {
  const { phase, turn, winner, ending, duelists } = duel;
  ensure(phase === 'turns' ? turn && duelists.includes(turn) : !turn, 'duel.turn', 'impossible');
  ensure(phase === 'over' || awaited(duel).length > 0, 'duel.opening', 'impossible');
  const isWon = phase === 'over' && ending !== 'calledOff';
  ensure(isWon ? winner && duelists.includes(winner) : !winner, 'duel.winner', 'impossible');
  ensure(!isWon || duel.stakes, 'duel.stakes', 'missing');
}

function checkTeams(duel: Duel, ensure: Ensure): void {
  ensure(allDifferent(sidesOf(duel).flat()), 'duel.partners', 'duplicate');
  for (const captain of duel.duelists)
    ensure(membersOf(duel, captain).includes(activeOf(duel, captain)), 'duel.teams', 'impossible');
}

function checkDuel(view: View, duel: Duel, game: Game, ensure: Ensure): void {
  checkPhase(duel, ensure);
  checkTeams(duel, ensure);
  for (const id of sidesOf(duel).flat())
    if (duel.phase !== 'over' && fightersOf(duel).includes(id))
      checkOnStage(view, id, 'duel.duelists', ensure);
    else ensure(view.characters[id]?.hidden === false, 'duel.duelists', 'missing');
  for (const part of ['boxes', 'life', 'opening'] as const)
    for (const id of Object.keys(duel[part]))
      ensure(duel.duelists.includes(id), `duel.${part}.${id}`, 'impossible');
  for (const [id, marked] of Object.entries(duel.boxes))
    ensure(marked >= 0 && marked <= duel.track, `duel.boxes.${id}`, 'out_of_range');
  for (const part of ['cheered', 'helped'] as const) {
    const isAlly = (id: string): boolean => id in view.characters && !fightersOf(duel).includes(id);
    ensure(duel[part].every(isAlly), `duel.${part}`, 'impossible');
    ensure(allDifferent(duel[part]), `duel.${part}`, 'duplicate');
  }
  for (const { characterId, duelistId } of duel.keptCheers)
    ensure(
      duel.helped.includes(characterId) && fightersOf(duel).includes(duelistId),
      'duel.keptCheers',
      'impossible',
    );
  ensure(duel.raises.length <= limits.raises, 'duel.raises', 'out_of_range');
  ensure(!duel.called || game.rules.turnStats.includes(duel.called), 'duel.called', 'wrong_game');
}

export function checkDuels(view: View, game: Game, ensure: Ensure): void {
  const running = runningDuels(view);
  ensure(running.length <= limits.duels, 'sideDuels', 'out_of_range');
  ensure(
    allDifferent(running.flatMap(fightersOf)) && allDifferent(allDuels(view).map(({ id }) => id)),
    'sideDuels',
    'duplicate',
  );
  for (const duel of allDuels(view))
    checkDuel(view, duel, game, (holds, path, code) =>
      ensure(holds, path.replace('duel', pathOf(view, duel).join('.')), code),
    );
}

export function checkProposals(view: View, ensure: Ensure): void {
  const proposals = Object.values(view.proposals);
  ensure(allDifferent(proposals.map(({ by }) => by)), 'proposals', 'duplicate');
  for (const proposal of proposals) {
    ensure(proposal.by in view.seats, `proposals.${proposal.id}.by`, 'missing');
    for (const duelist of sidesOf(proposal).flat())
      checkOnStage(view, duelist, `proposals.${proposal.id}.duelists`, ensure);
  }
}
