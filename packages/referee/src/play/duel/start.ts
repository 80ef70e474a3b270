import { z } from 'zod';
import type { Parsed } from '../../engine/command';
import { id } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { ableToAct, listedAt, mustBeFree, withoutConflict } from '../characters/guards';
import { hindrances } from '../characters/hindrances';
import { offeredStakes, setStakes } from '../stakes/commands';
import { mustBeMatch } from '../tournament/commands';
import { turnTo } from './address';
import { track } from './events';
import { mustHaveDuel } from './guards';
import { lineupFields, listedIn, partnersOf } from './proposals';
import { runningDuel, runningDuels, sidesOf } from './queries';

export const startFields = {
  ...lineupFields,
  stakes: offeredStakes,
  track: track.optional(),
  /** Starts it beside the duel that is running on the main stage. */
  alongside: z.boolean().optional(),
  /** The tournament's match that it decides. */
  matchId: id.optional(),
  /** Puts its NPCs on autopilot. */
  autopilot: z.boolean().optional(),
};

function mustBeStartable(table: Table, command: Parsed<typeof startFields>): void {
  const { view } = table;
  if (runningDuel(view) && !command.alongside) refuse('duel_running');
  if (runningDuels(view).length >= limits.duels)
    refuseFields({ path: 'alongside', code: 'too_many_duels', values: { max: limits.duels } });
  mustBeFree(table, listedAt('duelists', command.duelists), ['dueling']);
  const captains = command.duelists.map((id) => ableToAct(table.character(id)));
  for (const captain of captains) withoutConflict(table, captain);
  mustBeFree(table, listedIn(command), hindrances);
  if (command.matchId) mustBeMatch(table, command.matchId, sidesOf(command).flat());
}

export function startDuel(table: Table, command: Parsed<typeof startFields>): void {
  mustBeStartable(table, command);
  const { id: duelId, duelists, matchId } = command;
  const { partners } = partnersOf(command);
  const { settings } = table.view;
  const stakes = setStakes(table, duelId, command.stakes);
  turnTo(table, duelId);
  table.emit({
    type: 'duel.started',
    duelId,
    duelists,
    ...optional('partners', partners),
    stakes,
    track: command.track ?? settings.track,
    ...(!partners && table.game.rules.duelTerms?.(table.view, duelists)),
    cast: [table.character(duelists[0]), table.character(duelists[1])],
    ...flag('finalRollForgives', settings.finalRollForgives),
  });
  if (partners) table.emit({ type: 'duel.teamed', cast: partners.flat().map((id) => table.character(id)) });
  if (matchId)
    table.emit({ type: 'match.started', matchId, duelId, startedAt: mustHaveDuel(table, duelId).seq });
  for (const characterId of command.autopilot ? sidesOf(command).flat() : [])
    if (table.character(characterId).seatId === null && !(characterId in table.view.autopilot))
      table.emitLasting({ type: 'autopilot.set', characterId, on: true });
}
