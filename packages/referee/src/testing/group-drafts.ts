import { contestKinds } from '../play/contests/evolve';
import { isOpenMatch, tournamentFormats, type Match } from '../play/tournament/queries';
import { anyStat } from './duel-drafts';
import type { Drafts, Picker } from './picker';

function anyMatch(pick: Picker, fits: (match: Match) => unknown): Match | undefined {
  return pick.thing(Object.values(pick.view.tournament?.matches ?? {}), fits);
}

/** Commands about contests, tournaments, autopilots and the stage. */
export const groupDrafts = {
  'contest.open'(pick) {
    const kind = pick.pick(contestKinds);
    const characters = pick.several(kind === 'opposed' ? 2 : pick.int(2, 3));
    return {
      kind,
      characters,
      stakes: { ...pick.stakes(), sealed: pick.percent(40) },
      stat: pick.maybe(30, anyStat(pick)),
    };
  },
  'contest.withdraw': (pick) => ({ contestId: pick.id(pick.view.contests) }),
  'tournament.open': (pick) => ({
    title: pick.text(),
    format: pick.pick(tournamentFormats),
    entrants: pick.several(pick.int(3, 4)),
    shuffle: pick.maybe(30, true),
  }),
  'match.award'(pick) {
    const match = anyMatch(pick, isOpenMatch);
    return {
      matchId: pick.id(match ? [match] : []),
      winner: pick.character(({ id }) => match?.sides.includes(id)),
    };
  },
  'match.reopen': (pick) => ({ matchId: pick.id(pick.view.tournament?.matches ?? {}, ({ over }) => over) }),
  'tournament.withdraw': (pick) =>
    pick.as(pick.character(({ id }) => pick.view.tournament?.entrants.includes(id))),
  'tournament.close': () => ({}),
  'character.autopilot': (pick) => ({
    characterId: pick.character(({ seatId }) => !seatId),
    on: pick.percent(60),
  }),
  'character.place': (pick) => ({ ...pick.as(pick.character()), present: pick.percent(50) }),
  'stage.show': (pick) => ({ showing: pick.pick(['scene', 'tournament'] as const) }),
} satisfies Partial<Drafts>;
