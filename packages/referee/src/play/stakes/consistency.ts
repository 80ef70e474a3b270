import { allDifferent, type Ensure } from '../../engine/checker';
import type { Game } from '../../games/game';
import type { View } from '../../view';
import { checkOnStage } from '../characters/consistency';
import { stillToRoll } from '../contests/evolve';
import { isDueling, runningDuels } from '../duel/queries';

export function checkStakes(view: View, game: Game, ensure: Ensure): void {
  const conflicts = Object.values(view.conflicts);
  const contests = Object.values(view.contests);
  const involved = [
    ...conflicts.map(({ characterId }) => characterId),
    ...contests.flatMap(({ characters }) => characters),
  ];
  ensure(allDifferent(involved), 'conflicts', 'duplicate');
  for (const { id, characterId, stat } of conflicts) {
    checkOnStage(view, characterId, `conflicts.${id}.characterId`, ensure);
    ensure(!isDueling(view, characterId), `conflicts.${id}`, 'impossible');
    ensure(!stat || game.rules.stats.includes(stat), `conflicts.${id}.stat`, 'wrong_game');
  }
  for (const contest of contests) {
    const { id, kind, characters, stat } = contest;
    const path = `contests.${id}`;
    ensure(kind === 'group' || characters.length === 2, `${path}.characters`, 'out_of_range');
    ensure(
      characters.every((each) => each in view.characters && !isDueling(view, each)),
      path,
      'impossible',
    );
    ensure(stillToRoll(contest).length > 0, `${path}.results`, 'impossible');
    for (const each of stillToRoll(contest)) checkOnStage(view, each, `${path}.characters`, ensure);
    ensure(!stat || game.rules.stats.includes(stat), `${path}.stat`, 'wrong_game');
  }
  const wagers = [...runningDuels(view), ...conflicts, ...contests];
  const sealed = wagers.filter(({ stakes }) => !stakes).map(({ id }) => id);
  for (const id of sealed) ensure(id in view.sealed, `sealed.${id}`, 'missing');
  for (const id of Object.keys(view.sealed)) ensure(sealed.includes(id), `sealed.${id}`, 'impossible');
}
