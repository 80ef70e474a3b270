import { onStage, notDueling, withoutConflict } from '../characters/guards';
import { command } from '../core/command';
import { id } from '../core/fields';
import { mustFind } from '../core/table';
import { mustBeOurStat } from '../rolls/attempt';
import { stat } from '../rolls/events';
import { offeredStakes, setStakes } from '../stakes/commands';

export const conflictCommands = {
  'conflict.open': command({
    gm: true,
    action: true,
    fields: { characterId: id, stakes: offeredStakes, stat: stat.nullable().default(null) },
    run(table, { id: conflictId, characterId, stakes, stat }) {
      mustBeOurStat(table, stat);
      const character = onStage(table.character(characterId));
      notDueling(table, character);
      withoutConflict(table, character);
      table.emit({
        type: 'conflict.opened',
        conflictId,
        characterId,
        stakes: setStakes(table, conflictId, stakes),
        stat,
      });
    },
  }),

  'conflict.reword': command({
    gm: true,
    action: true,
    fields: { conflictId: id, stakes: offeredStakes, stat: stat.nullable().optional() },
    run(table, command) {
      const old = mustFind(table.view.conflicts, command.conflictId);
      const { conflictId, stat = old.stat } = command;
      mustBeOurStat(table, stat);
      // A sealed conflict stays sealed unless the GM says otherwise.
      const stakes = setStakes(table, conflictId, {
        ...command.stakes,
        sealed: command.stakes.sealed ?? !old.stakes,
      });
      table.emit({ type: 'conflict.reworded', conflictId, characterId: old.characterId, stakes, stat });
    },
  }),

  'conflict.withdraw': command({
    gm: true,
    action: true,
    fields: { conflictId: id },
    run(table, { conflictId }) {
      const { characterId } = mustFind(table.view.conflicts, conflictId);
      table.emit({ type: 'conflict.withdrawn', conflictId, characterId });
    },
  }),
};
