import { z } from 'zod';
import { command } from '../../engine/command';
import { id, line, seq, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';
import { byGm, listedAt, mustBeFree, notDueling } from '../characters/guards';
import { duelOf } from '../duel/queries';
import { drawKnockout, drawRoundRobin } from './draw';
import { mayTakeBack, takenBackWith } from './options';
import {
  isStillIn,
  matchEndings,
  matchOfDuel,
  tournamentFormats,
  type Match,
  type Tournament,
} from './queries';
import { decideMatch } from './upkeep';

const title = line(limits.title);
const format = z.enum(tournamentFormats);
const entrants = z.array(id).min(3).max(limits.knockout);
const sides = z.tuple([id.nullable(), id.nullable()]);
const named = { matchId: id, round: whole(1, limits.roundRobin), sides };
const drawn = z.strictObject({
  id,
  round: named.round,
  sides,
  next: z.strictObject({ matchId: id, side: z.literal([0, 1]) }).nullable(),
});

export const tournamentEvents = {
  'tournament.opened': {
    tournamentId: id,
    title,
    format,
    entrants,
    matches: z.array(drawn).min(2).max(limits.knockout),
    shuffled: yes,
  },
  'match.started': { matchId: id, duelId: id, startedAt: seq },
  'match.decided': { ...named, winner: id.nullable(), ending: z.enum(matchEndings) },
  /** Its duel was called off, or its result taken back. */
  'match.reopened': named,
  'entrant.withdrew': { characterId: id, byGm: yes },
  /** `leaders` have first place. There is a `champion` where that is one. */
  'tournament.ended': { tournamentId: id, title, champion: id.nullable(), leaders: z.array(id) },
  'tournament.closed': { title, abandoned: yes },
};

function mustHaveTournament(tx: Transaction): Tournament {
  return tx.view.tournament ?? refuse('no_tournament');
}

function mustFindOpenMatch(tx: Transaction, matchId: string): Match {
  const match = mustFind(mustHaveTournament(tx).matches, matchId);
  if (match.over) refuse('match_decided');
  if (match.duel) refuse('duel_running');
  return match.sides.includes(null) ? refuse('match_not_ready') : match;
}

/** Refuses a duel that is not between the two of an open match. */
export function mustBeMatch(tx: Transaction, matchId: string, everyone: string[]): void {
  const match = mustFindOpenMatch(tx, matchId);
  const stranger = everyone.findIndex((id) => !match.sides.includes(id));
  if (stranger >= 0)
    refuseFields({
      path: stranger < 2 && everyone.length === 2 ? `duelists.${stranger}` : 'partners',
      code: 'not_in_match',
    });
}

function shuffled(tx: Transaction, ids: string[]): string[] {
  const left = [...ids];
  return ids.flatMap(() => left.splice((tx.dice.hidden(left.length, 1)[0] ?? 1) - 1, 1));
}

export const tournamentCommands = {
  'tournament.open': command({
    gm: true,
    action: true,
    fields: { title, format, entrants, shuffle: z.boolean().optional() },
    run(tx, { id: tournamentId, title, format, shuffle, entrants: listed }) {
      if (tx.view.tournament?.over === false) refuse('tournament_running');
      if (listed.length > limits[format])
        refuseFields({ path: 'entrants', code: 'too_many', values: { max: limits[format] } });
      mustBeFree(tx, listedAt('entrants', listed), ['off_stage', 'dead']);
      const entrants = shuffle ? shuffled(tx, listed) : listed;
      const idAt = (place: number): string => `${tournamentId}.${place + 1}`;
      const matches = (format === 'knockout' ? drawKnockout : drawRoundRobin)(entrants).map(
        ({ round, sides, feeds }, place) => ({
          id: idAt(place),
          round,
          sides,
          next: feeds ? { matchId: idAt(feeds[0]), side: feeds[1] } : null,
        }),
      );
      tx.emit({
        type: 'tournament.opened',
        tournamentId,
        title,
        format,
        entrants,
        matches,
        ...flag('shuffled', shuffle),
      });
    },
  }),

  'match.award': command({
    gm: true,
    action: true,
    fields: { matchId: id, winner: id },
    run(tx, { matchId, winner }) {
      const match = mustFindOpenMatch(tx, matchId);
      if (!match.sides.includes(winner)) refuseFields({ path: 'winner', code: 'not_in_match' });
      decideMatch(tx, match, winner, 'award');
    },
  }),

  'match.reopen': command({
    gm: true,
    action: true,
    fields: { matchId: id },
    run(tx, { matchId }) {
      const tournament = mustHaveTournament(tx);
      const match = mustFind(tournament.matches, matchId);
      if (!mayTakeBack(tx.view, match)) refuse('match_stands');
      for (const { id, round, sides } of takenBackWith(tournament, match)?.reverse() ?? [])
        tx.emit({ type: 'match.reopened', matchId: id, round, sides });
      if (match.duel) tx.game.afterTakeBack?.(tx, match.duel.id);
    },
  }),

  'tournament.withdraw': command({
    action: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = tx.controlled(characterId);
      if (!isStillIn(mustHaveTournament(tx), characterId)) refuse('not_found');
      if (matchOfDuel(tx.view, duelOf(tx.view, characterId)?.id ?? '')) notDueling(tx, character);
      tx.emit({ type: 'entrant.withdrew', characterId, ...byGm(tx, character) });
    },
  }),

  /** Puts a finished tournament away, or abandons one that is not. Its running duels play on. */
  'tournament.close': command({
    gm: true,
    action: true,
    fields: {},
    run(tx) {
      const { title, over } = mustHaveTournament(tx);
      tx.emit({ type: 'tournament.closed', title, ...flag('abandoned', !over) });
    },
  }),
};
