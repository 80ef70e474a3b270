import { z } from 'zod';
import { command } from '../../engine/command';
import { id, line, seq, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, type Table } from '../../engine/table';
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

function mustHaveTournament(table: Table): Tournament {
  return table.view.tournament ?? refuse('no_tournament');
}

function mustFindOpenMatch(table: Table, matchId: string): Match {
  const match = mustFind(mustHaveTournament(table).matches, matchId);
  if (match.over) refuse('match_decided');
  if (match.duel) refuse('duel_running');
  return match.sides.includes(null) ? refuse('match_not_ready') : match;
}

/** Refuses a duel that is not between the two of an open match. */
export function mustBeMatch(table: Table, matchId: string, everyone: string[]): void {
  const match = mustFindOpenMatch(table, matchId);
  const stranger = everyone.findIndex((id) => !match.sides.includes(id));
  if (stranger >= 0)
    refuseFields({
      path: stranger < 2 && everyone.length === 2 ? `duelists.${stranger}` : 'partners',
      code: 'not_in_match',
    });
}

function shuffled(table: Table, ids: string[]): string[] {
  const left = [...ids];
  return ids.flatMap(() => left.splice((table.dice.hidden(left.length, 1)[0] ?? 1) - 1, 1));
}

export const tournamentCommands = {
  'tournament.open': command({
    gm: true,
    action: true,
    fields: { title, format, entrants, shuffle: z.boolean().optional() },
    run(table, { id: tournamentId, title, format, shuffle, entrants: listed }) {
      if (table.view.tournament?.over === false) refuse('tournament_running');
      if (listed.length > limits[format])
        refuseFields({ path: 'entrants', code: 'too_many', values: { max: limits[format] } });
      mustBeFree(table, listedAt('entrants', listed), ['off_stage', 'dead']);
      const entrants = shuffle ? shuffled(table, listed) : listed;
      const idAt = (place: number): string => `${tournamentId}.${place + 1}`;
      const matches = (format === 'knockout' ? drawKnockout : drawRoundRobin)(entrants).map(
        ({ round, sides, feeds }, place) => ({
          id: idAt(place),
          round,
          sides,
          next: feeds ? { matchId: idAt(feeds[0]), side: feeds[1] } : null,
        }),
      );
      table.emit({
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
    run(table, { matchId, winner }) {
      const match = mustFindOpenMatch(table, matchId);
      if (!match.sides.includes(winner)) refuseFields({ path: 'winner', code: 'not_in_match' });
      decideMatch(table, match, winner, 'award');
    },
  }),

  'match.reopen': command({
    gm: true,
    action: true,
    fields: { matchId: id },
    run(table, { matchId }) {
      const tournament = mustHaveTournament(table);
      const match = mustFind(tournament.matches, matchId);
      if (!mayTakeBack(tournament, match)) refuse('match_stands');
      for (const { id, round, sides } of takenBackWith(tournament, match)?.reverse() ?? [])
        table.emit({ type: 'match.reopened', matchId: id, round, sides });
    },
  }),

  'tournament.withdraw': command({
    action: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      const character = table.controlled(characterId);
      if (!isStillIn(mustHaveTournament(table), characterId)) refuse('not_found');
      if (matchOfDuel(table.view, duelOf(table.view, characterId)?.id ?? '')) notDueling(table, character);
      table.emit({ type: 'entrant.withdrew', characterId, ...byGm(table, character) });
    },
  }),

  /** Puts a finished tournament away, or abandons one that is not. Its running duels play on. */
  'tournament.close': command({
    gm: true,
    action: true,
    fields: {},
    run(table) {
      const { title, over } = mustHaveTournament(table);
      table.emit({ type: 'tournament.closed', title, ...flag('abandoned', !over) });
    },
  }),
};
