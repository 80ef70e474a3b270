import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import type { EventOf } from '../../events';
import type { Stat } from '../../games/rulesets';
import type { View } from '../../view';
import { conflictOf, freePending, type Conflict } from '../conflicts/evolve';
import { bareRoll } from '../rolls/beat';
import type { Stakes } from '../stakes/commands';

export const contestKinds = ['opposed', 'group'] as const;
export const contestOutcomes = ['win', 'lose', 'tie'] as const;
export type ContestOutcome = (typeof contestOutcomes)[number];

/** T7, T8: several characters roll once each for one set of stakes. */
export interface Contest {
  id: string;
  seq: number;
  kind: (typeof contestKinds)[number];
  characters: string[];
  /** Null while sealed. When opposed, `win` is the first character's victory. */
  stakes: Stakes | null;
  stat: Stat | null;
  /** Each one's latest dice, which may yet be rerolled. */
  rolls: Record<string, EventOf<'roll.made'>>;
  /** The results that stand. Of two opposed successes, the greater margin wins. */
  results: Record<string, { met: boolean; margin: number }>;
}

export function contestOf(view: View, characterId: string): Contest | undefined {
  return Object.values(view.contests).find(({ characters }) => characters.includes(characterId));
}

export function stillToRoll({ characters, results }: Contest): string[] {
  return characters.filter((id) => !(id in results));
}

/** The conflict or the contest that a character's next roll is for. */
export function stakesAwaiting(view: View, characterId: string): Conflict | Contest | undefined {
  const contest = contestOf(view, characterId);
  return contest ? (characterId in contest.results ? undefined : contest) : conflictOf(view, characterId);
}

/** How a contest comes out once everyone has rolled. */
export function outcomeOf({ kind, characters, results }: Contest): ContestOutcome {
  const scores = characters.map((id) => (results[id]?.met ? results[id].margin : -1));
  if (kind === 'group')
    return 2 * scores.filter((score) => score >= 0).length >= scores.length ? 'win' : 'lose';
  const [first = -1, second = -1] = scores;
  return first === second ? 'tie' : first > second ? 'win' : 'lose';
}

function close(edit: Edit, { contestId }: { contestId: string }): void {
  edit.at('contests').remove(contestId);
  edit.at('sealed').remove(contestId);
}

export const contestReducers: Reducers = {
  'contest.opened'(edit, { seq, contestId: id, kind, characters, stakes, stat }) {
    edit.at('contests').put(id, { id, seq, kind, characters, stakes, stat, rolls: {}, results: {} });
  },
  'roll.made'(edit, event) {
    const contest = event.purpose === 'conflict' && contestOf(edit.view, event.characterId);
    if (contest) edit.at('contests', contest.id).at('rolls').put(event.characterId, bareRoll(event));
  },
  'contest.rolled': (edit, { contestId, characterId, met, margin }) =>
    edit.at('contests', contestId).at('results').put(characterId, { met, margin }),
  'contest.settled': close,
  'contest.withdrawn'(edit, event) {
    close(edit, event);
    for (const id of event.characters) freePending(edit, id);
  },
};
