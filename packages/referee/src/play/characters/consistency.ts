import type { Ensure } from '../../engine/checker';
import { limits } from '../../engine/limits';
import type { Game } from '../../games/game';
import type { View } from '../../view';
import { stakesAwaiting } from '../contests/evolve';
import { awaited, duelOf, isDueling } from '../duel/queries';
import type { Pending } from './events';

function isStillWanted(view: View, characterId: string, { purpose, cheer }: Pending): boolean {
  const duel = duelOf(view, characterId);
  if (duel) {
    const purposes = duel.phase === 'opening' ? ['opening'] : ['turn', 'final'];
    return purposes.includes(purpose) && awaited(duel).includes(characterId);
  }
  if (purpose === 'cheer') return cheer !== undefined && isDueling(view, cheer);
  return purpose === 'free' || (purpose === 'conflict' && stakesAwaiting(view, characterId) !== undefined);
}

export function checkCharacters(view: View, game: Game, ensure: Ensure): void {
  const characters = Object.values(view.characters);
  ensure(characters.length <= limits.charactersPerRoom, 'characters', 'out_of_range');
  for (const { id, name, sheet, seatId, hidden, retired, dead, pending } of characters) {
    const path = `characters.${id}`;
    ensure(game.sheet.safeParse(sheet).success, `${path}.sheet`, 'wrong_game');
    ensure(name === sheet.name, `${path}.name`, 'impossible');
    ensure(seatId === null || seatId in view.seats, `${path}.seatId`, 'missing');
    ensure(!hidden || (seatId === null && !retired && !dead), `${path}.hidden`, 'impossible');
    if (!pending) continue;
    ensure(game.rules.stats.includes(pending.stat), `${path}.pending.stat`, 'wrong_game');
    ensure(!hidden && !retired && !dead && isStillWanted(view, id, pending), `${path}.pending`, 'impossible');
  }
}

export function checkOnStage(view: View, characterId: string, path: string, ensure: Ensure): void {
  const character = view.characters[characterId];
  if (character) ensure(!character.hidden && !character.retired && !character.dead, path, 'impossible');
  else ensure(false, path, 'missing');
}
