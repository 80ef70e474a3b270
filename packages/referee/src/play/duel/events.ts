import { z } from 'zod';
import { count, id, issue, music, narration, seq, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { gameFields } from '../../games/shapes';
import { settingChanges } from '../../table/room/commands';
import { tracks } from '../../table/room/settings';
import { character } from '../characters/events';
import { stat } from '../rolls/events';
import { outcome, stakes } from '../stakes/commands';
import { endings } from './queries';

export const duelists = z.tuple([id, id]).check(({ value, issues }) => {
  if (value[0] === value[1]) issues.push(issue('same_duelist', []));
});
const side = z.array(id).max(limits.team - 1);
export const partners = z.tuple([side, side]);
export const track = z.literal(tracks);
export const life = whole(0, limits.lifePoints);
export const raise = { win: outcome.optional(), lose: outcome.optional() };

/** The challenger's, then the defender's. */
const boxes = z.tuple([whole(0, 5), whole(0, 5)]);

export const duelEvents = {
  'duel.proposed': {
    proposalId: id,
    by: id,
    duelists,
    partners: partners.optional(),
    stakes,
    track: track.optional(),
    rematch: yes,
  },
  'proposal.dropped': { proposalId: id },
  /** `cast` and `finalRollForgives` let a replay start here. */
  'duel.started': {
    duelId: id,
    duelists,
    partners: partners.optional(),
    stakes: stakes.nullable(),
    track,
    ...gameFields('duelStarted'),
    cast: z.tuple([character, character]),
    music: music.optional(),
    finalRollForgives: yes,
  },
  /** Follows the start of a team duel with the partners' sheets. */
  'duel.teamed': { cast: z.array(character) },
  /** A member leaves a side that fights on. */
  'duel.left': { characterId: id, reason: z.enum(['conceded', 'death']), byGm: yes },
  /** These house rules are about to change, and the duel keeps them as they are. */
  'duel.kept': { rules: settingChanges },
  /** This duel takes the main stage. */
  'duel.featured': { duelId: id },
  /** `characterId` is the side's captain. */
  'opening.rolled': { characterId: id, rank: count },
  'opening.settled': { takenBy: id.nullable(), turn: id },
  /** A turn is over, and it is the rival's. */
  'duel.moved': { boxes },
  /** T11: an NPC on autopilot says one of its lines, as its turn or its duel is settled. */
  'line.spoken': { characterId: id, narration },
  'duel.corrected': { boxes, turn: id },
  'duel.raised': raise,
  'stat.called': { stat: stat.nullable() },
  'life.changed': { characterId: id, life, was: life, by: id },
  'life.hit': { characterId: id, life, was: life },
  /** The cheer has nothing to give yet. Its `cheer.helped` follows when it has. */
  'cheer.kept': { characterId: id, duelistId: id },
  'cheer.helped': { characterId: id, duelistId: id },
  /** `outcomes` are the stakes that fell, raises included. */
  'duel.ended': {
    duelId: id,
    startedAt: seq,
    duelists,
    partners: partners.optional(),
    winner: id.nullable(),
    ending: z.enum(endings),
    turns: count,
    outcomes: z.array(outcome),
    byGm: yes,
  },
};
