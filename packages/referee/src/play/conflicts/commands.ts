import { z } from 'zod';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { mustFind } from '../../engine/transaction';
import { notDueling, onStage, withoutConflict } from '../characters/guards';
import { mustBeOurStat } from '../rolls/attempt';
import { stat } from '../rolls/events';
import { offeredStakes, outcome, setStakes, stakes } from '../stakes/commands';

/** `stakes` is null while they are sealed, and `stat` where the player chooses. */
const terms = { conflictId: id, characterId: id, stakes: stakes.nullable(), stat: stat.nullable() };

export const conflictEvents = {
  'conflict.opened': terms,
  'conflict.reworded': terms,
  'conflict.withdrawn': { conflictId: id, characterId: id },
  'conflict.settled': { conflictId: id, characterId: id, won: z.boolean(), outcome },
};

export const conflictCommands = {
  'conflict.open': command({
    gm: true,
    action: true,
    fields: { characterId: id, stakes: offeredStakes, stat: stat.nullable().default(null) },
    run(tx, { id: conflictId, characterId, stakes, stat }) {
      mustBeOurStat(tx, stat);
      const character = onStage(tx.character(characterId));
      notDueling(tx, character);
      withoutConflict(tx, character);
      tx.emit({
        type: 'conflict.opened',
        conflictId,
        characterId,
        stakes: setStakes(tx, conflictId, stakes),
        stat,
      });
    },
  }),

  'conflict.reword': command({
    gm: true,
    action: true,
    fields: { conflictId: id, stakes: offeredStakes, stat: stat.nullable().optional() },
    run(tx, command) {
      const old = mustFind(tx.view.conflicts, command.conflictId);
      const { conflictId, stat = old.stat } = command;
      mustBeOurStat(tx, stat);
      // A sealed conflict stays sealed unless the GM says otherwise.
      const stakes = setStakes(tx, conflictId, {
        ...command.stakes,
        sealed: command.stakes.sealed ?? !old.stakes,
      });
      tx.emit({ type: 'conflict.reworded', conflictId, characterId: old.characterId, stakes, stat });
    },
  }),

  'conflict.withdraw': command({
    gm: true,
    action: true,
    fields: { conflictId: id },
    run(tx, { conflictId }) {
      const { characterId } = mustFind(tx.view.conflicts, conflictId);
      tx.emit({ type: 'conflict.withdrawn', conflictId, characterId });
    },
  }),
};
