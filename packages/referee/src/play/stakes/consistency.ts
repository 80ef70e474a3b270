import { checkOnStage } from '../characters/consistency';
import { allDifferent, type Ensure } from '../../engine/checker';
import { isDueling } from '../duel/queries';
import type { Game } from '../../games/game';
import type { View } from '../../view';

export function checkStakes(view: View, game: Game, ensure: Ensure): void {
  const conflicts = Object.values(view.conflicts);
  ensure(allDifferent(conflicts.map(({ characterId }) => characterId)), 'conflicts', 'duplicate');
  for (const { id, characterId, stat } of conflicts) {
    checkOnStage(view, characterId, `conflicts.${id}.characterId`, ensure);
    ensure(!isDueling(view, characterId), `conflicts.${id}`, 'impossible');
    ensure(!stat || game.rules.stats.includes(stat), `conflicts.${id}.stat`, 'wrong_game');
  }
  const wagers = view.duel ? [view.duel, ...conflicts] : conflicts;
  const sealed = wagers.filter(({ stakes }) => !stakes).map(({ id }) => id);
  for (const id of sealed) ensure(id in view.sealed, `sealed.${id}`, 'missing');
  for (const id of Object.keys(view.sealed)) ensure(sealed.includes(id), `sealed.${id}`, 'impossible');
}
