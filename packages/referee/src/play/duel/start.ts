import { z } from 'zod';
import type { Parsed } from '../../engine/command';
import { id, music } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { ableToAct, listedAt, mustBeFree, withoutConflict } from '../characters/guards';
import { hindrances } from '../characters/hindrances';
import { offeredStakes, setStakes } from '../stakes/commands';
import { mustBeMatch } from '../tournament/commands';
import { tagWithDuel } from './tags';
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
  /** It plays while the duel runs. */
  music: music.nullish(),
};

function mustBeStartable(tx: Transaction, command: Parsed<typeof startFields>): void {
  const { view } = tx;
  if (runningDuel(view) && !command.alongside) refuse('duel_running');
  if (runningDuels(view).length >= limits.duels)
    refuseFields({ path: 'alongside', code: 'too_many_duels', values: { max: limits.duels } });
  mustBeFree(tx, listedAt('duelists', command.duelists), ['dueling']);
  const captains = command.duelists.map((id) => ableToAct(tx.character(id)));
  for (const captain of captains) withoutConflict(tx, captain);
  mustBeFree(tx, listedIn(command), hindrances);
  if (command.matchId) mustBeMatch(tx, command.matchId, sidesOf(command).flat());
}

export function startDuel(tx: Transaction, command: Parsed<typeof startFields>): void {
  mustBeStartable(tx, command);
  const { id: duelId, duelists, matchId } = command;
  const { partners } = partnersOf(command);
  const { settings } = tx.view;
  const stakes = setStakes(tx, duelId, command.stakes);
  tagWithDuel(tx, duelId);
  tx.emit({
    type: 'duel.started',
    duelId,
    duelists,
    ...optional('partners', partners),
    stakes,
    track: command.track ?? settings.track,
    ...(!partners && tx.game.rules.duelTerms?.(tx.view, duelists)),
    cast: [tx.character(duelists[0]), tx.character(duelists[1])],
    ...optional('music', command.music),
    ...flag('finalRollForgives', settings.finalRollForgives),
  });
  if (partners) tx.emit({ type: 'duel.teamed', cast: partners.flat().map((id) => tx.character(id)) });
  if (matchId) tx.emit({ type: 'match.started', matchId, duelId, startedAt: mustHaveDuel(tx, duelId).seq });
  for (const characterId of command.autopilot ? sidesOf(command).flat() : [])
    if (tx.character(characterId).seatId === null && !(characterId in tx.view.autopilot))
      tx.emitLasting({ type: 'autopilot.set', characterId, on: true });
}
