import { command } from '../core/command';
import { refuse } from '../core/refusal';

export const undoCommands = {
  'action.undo': command({
    gm: true,
    fields: {},
    run(table) {
      const step = table.state.undo.at(-1) ?? refuse('nothing_to_undo');
      table.emit({ type: 'action.undone', seqs: step.seqs });
    },
  }),
};
