import { z } from 'zod';
import { command } from '../../engine/command';
import { whole } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { mustFind } from '../../engine/table';
import { answerFields } from './events';
import { subjectLists, type Subject } from './shapes';

export const plotCommands = {
  /** Rolls 2d6 for the subjects, unless `choose` names their places in the two lists. */
  'plot.draw': command({
    fields: { choose: z.tuple([whole(1, 6), whole(1, 6)]).optional() },
    run(table, { id: plotId, choose }) {
      const earlier = Object.values(table.view.plots).find((plot) => plot.by === table.seatId);
      if (earlier && Object.keys(earlier.answers).length === 0) refuse('plot_unanswered');
      const roll = choose ? undefined : table.roll(6, 2);
      const subject = (list: number): Subject => {
        const face = (roll?.dice ?? choose)?.[list] ?? 1;
        return { face, text: table.view.subjects[list]?.[face - 1] ?? null };
      };
      table.emit({
        type: 'plot.drawn',
        plotId,
        by: table.seatId,
        subjects: [subject(0), subject(1)],
        ...roll,
      });
    },
  }),

  'plot.answer': command({
    fields: answerFields,
    run(table, { plotId, question, text }) {
      mustFind(table.view.plots, plotId);
      table.emit({ type: 'plot.answered', plotId, question, text, by: table.seatId });
    },
  }),

  'subjects.change': command({
    gm: true,
    fields: { lists: subjectLists },
    run: (table, { lists }) => table.emit({ type: 'subjects.changed', lists }),
  }),
};
