import { isSeated } from './engine/audience';
import type { Ensure, Inconsistency } from './engine/checker';
import { limits } from './engine/limits';
import { games } from './games';
import type { Game } from './games/game';
import type { Blanks } from './games/game-rules';
import { checkPlay } from './play/consistency';
import { checkProposals } from './play/duel/consistency';
import { allDuels, pathOf } from './play/duel/queries';
import type { State } from './state';
import type { View } from './view';

function checkRoom({ view, keys }: State, ensure: Ensure): void {
  ensure(view.room.title, 'room.title', 'missing');
  ensure(isSeated(view, view.gm || view.host), 'gm', 'missing');
  for (const seatId of Object.values(keys.seats))
    ensure(isSeated(view, seatId), `seats.${seatId}`, 'missing');
  for (const { id, shownTo } of Object.values(view.handouts))
    ensure(
      shownTo === 'all' || shownTo.every((seatId) => seatId in view.seats),
      `handouts.${id}.shownTo`,
      'missing',
    );
  const seated = Object.values(view.seats).filter(({ removed }) => !removed);
  ensure(Object.keys(view.runSheet).length <= limits.runSheet, 'runSheet', 'out_of_range');
  ensure(seated.length <= limits.seats, 'seats', 'out_of_range');
  ensure(Object.keys(view.handouts).length <= limits.handouts, 'handouts', 'out_of_range');
  ensure(Object.keys(view.boundaries).length <= limits.boundaries, 'boundaries', 'out_of_range');
}

/** The fields of a game that the room does not play stay blank. */
function checkUnused(view: View, blank: Blanks, ensure: Ensure): void {
  const written = (part: object, blanks: object): string[] =>
    Object.entries(blanks).flatMap(([key, value]) =>
      JSON.stringify((part as Record<string, unknown>)[key]) === JSON.stringify(value) ? [] : key,
    );
  for (const key of written(view, blank.view)) ensure(false, key, 'wrong_game');
  for (const character of Object.values(view.characters))
    ensure(written(character, blank.character).length === 0, `characters.${character.id}`, 'wrong_game');
  for (const duel of allDuels(view))
    for (const key of written(duel, blank.duel))
      ensure(false, [...pathOf(view, duel), key].join('.'), 'wrong_game');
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
  checkPlay(view, game, ensure);
  checkProposals(view, ensure);
  for (const id of Object.keys(view.autopilot))
    ensure(view.characters[id]?.seatId === null, `autopilot.${id}`, 'impossible');
  for (const id of Object.keys(view.stage.cast))
    ensure(view.characters[id]?.hidden === false, `stage.cast.${id}`, 'missing');
  game.check?.(view, ensure);
  for (const { rules } of Object.values<Game>(games))
    if (rules !== game.rules) checkUnused(view, rules.blank, ensure);
  return found;
}
