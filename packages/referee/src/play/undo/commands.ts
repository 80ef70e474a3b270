import { z } from 'zod';
import { command } from '../../engine/command';
import { seq } from '../../engine/fields';
import { refuse } from '../../engine/refusal';

export const undoEvents = {
  /** `seqs` are the events to strike through. A new snapshot follows. */
  'action.undone': { seqs: z.array(seq) },
};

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
