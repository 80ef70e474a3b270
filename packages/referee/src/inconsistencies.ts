import { checkCharacters } from './play/characters/consistency';
import { isSeated } from './engine/audience';
import { limits } from './engine/limits';
import { checkDuel } from './play/duel/consistency';
import { games } from './games';
import type { Game } from './games/game';
import { checkStakes } from './play/stakes/consistency';
import type { State } from './engine/state';
import type { Ensure, Inconsistency } from './engine/checker';

function checkRoom({ view, keys }: State, ensure: Ensure): void {
  ensure(view.room.title, 'room.title', 'missing');
  ensure(isSeated(view, view.gm), 'gm', 'missing');
  for (const seatId of Object.values(keys.seats))
    ensure(isSeated(view, seatId), `seats.${seatId}`, 'missing');
  for (const { id, shownTo } of Object.values(view.handouts))
    ensure(
      shownTo === 'all' || shownTo.every((seatId) => seatId in view.seats),
      `handouts.${id}.shownTo`,
      'missing',
    );
  const seated = Object.values(view.seats).filter(({ removed }) => !removed);
  ensure(seated.length <= limits.seats, 'seats', 'out_of_range');
  ensure(Object.keys(view.handouts).length <= limits.handouts, 'handouts', 'out_of_range');
  ensure(Object.keys(view.boundaries).length <= limits.boundaries, 'boundaries', 'out_of_range');
}

/** What is wrong with a state between two commands. Legal play never gives one; an edited file may. */
export function inconsistencies(state: State): Inconsistency[] {
  const found: Inconsistency[] = [];
  const ensure: Ensure = (holds, path, code) => {
    if (!holds) found.push({ path, code });
  };
  const { view } = state;
  const game: Game = games[view.room.ruleset];
  checkRoom(state, ensure);
  checkCharacters(view, game, ensure);
  checkStakes(view, game, ensure);
  checkDuel(view, game, ensure);
  game.check(view, ensure);
  for (const other of Object.values<Game>(games))
    if (other !== game) for (const path of other.traces(view)) found.push({ path, code: 'wrong_game' });
  return found;
}
