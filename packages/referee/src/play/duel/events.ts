import { z } from 'zod';
import { count, id, issue, seq, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { gameFields } from '../../games/shapes';
import { tracks } from '../../table/room/settings';
import { character } from '../characters/events';
import { stat } from '../rolls/events';
import { outcome, stakes } from '../stakes/commands';
import { endings } from './queries';

export const duelists = z.tuple([id, id]).check(({ value, issues }) => {
  if (value[0] === value[1]) issues.push(issue('same_duelist', []));
});
export const track = z.literal(tracks);
export const life = whole(0, limits.lifePoints);
export const raise = { win: outcome.optional(), lose: outcome.optional() };

/** The challenger's, then the defender's. */
const boxes = z.tuple([whole(0, 5), whole(0, 5)]);

export const duelEvents = {
  'duel.proposed': { proposalId: id, by: id, duelists, stakes },
  'proposal.dropped': { proposalId: id },
  /** `cast` and `finalRollForgives` let a replay start here. */
  'duel.started': {
    duelId: id,
    duelists,
    stakes: stakes.nullable(),
    track,
    ...gameFields('duelStarted'),
    cast: z.tuple([character, character]),
    finalRollForgives: yes,
  },
  'opening.rolled': { characterId: id, rank: count },
  'opening.settled': { takenBy: id.nullable(), turn: id },
  /** A turn is over, and it is the rival's. */
  'duel.moved': { boxes },
  'duel.corrected': { boxes, turn: id },
  'duel.raised': raise,
  'stat.called': { stat: stat.nullable() },
  'life.changed': { characterId: id, life, was: life, by: id },
  'cheer.helped': { characterId: id, duelistId: id },
  /** `outcomes` are the stakes that fell, raises included. */
  'duel.ended': {
    duelId: id,
    startedAt: seq,
    duelists,
    winner: id.nullable(),
    ending: z.enum(endings),
    turns: count,
    outcomes: z.array(outcome),
    byGm: yes,
  },
};
