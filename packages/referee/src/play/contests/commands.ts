import { z } from 'zod';
import { command } from '../../engine/command';
import { count, id } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuseFields } from '../../engine/refusal';
import { mustFind } from '../../engine/transaction';
import { listedAt, mustBeFree } from '../characters/guards';
import { mustBeOurStat } from '../rolls/attempt';
import { stat } from '../rolls/events';
import { offeredStakes, outcome, setStakes, stakes } from '../stakes/commands';
import { contestKinds, contestOutcomes } from './evolve';

const kind = z.enum(contestKinds);
const characters = z.array(id).min(2).max(limits.group);

export const contestEvents = {
  'contest.opened': { contestId: id, kind, characters, stakes: stakes.nullable(), stat: stat.nullable() },
  /** One character's result stands. */
  'contest.rolled': { contestId: id, characterId: id, met: z.boolean(), margin: count },
  /** `fell` is the side of the stakes that came true. On a tie none does, and an envelope stays shut. */
  'contest.settled': {
    contestId: id,
    kind,
    characters,
    outcome: z.enum(contestOutcomes),
    fell: outcome.optional(),
    /** Where both sides of an opposed contest succeeded: by how much, in the order of `characters`. */
    margins: z.array(count).length(2).optional(),
  },
  'contest.withdrawn': { contestId: id, characters },
};

export const contestCommands = {
  'contest.open': command({
    gm: true,
    action: true,
    fields: { kind, characters, stakes: offeredStakes, stat: stat.nullable().default(null) },
    run(table, { id: contestId, kind, characters, stakes, stat }) {
      mustBeOurStat(table, stat);
      if (kind === 'opposed' && characters.length > 2)
        refuseFields({ path: 'characters', code: 'too_many', values: { max: 2 } });
      mustBeFree(table, listedAt('characters', characters), [
        'off_stage',
        'dead',
        'dueling',
        'conflict_open',
      ]);
      table.emit({
        type: 'contest.opened',
        contestId,
        kind,
        characters,
        stakes: setStakes(table, contestId, stakes),
        stat,
      });
    },
  }),

  'contest.withdraw': command({
    gm: true,
    action: true,
    fields: { contestId: id },
    run(table, { contestId }) {
      const { characters } = mustFind(table.view.contests, contestId);
      table.emit({ type: 'contest.withdrawn', contestId, characters });
    },
  }),
};
