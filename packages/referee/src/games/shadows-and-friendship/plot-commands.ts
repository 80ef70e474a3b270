import { z } from 'zod';
import { command } from '../../engine/command';
import { whole } from '../../engine/fields';
import { flag } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import { mustFind } from '../../engine/transaction';
import { guideStep } from '../../show/cues/queries';
import { answerFields } from './events';
import { subjectLists, type Subject } from './shapes';

export const plotCommands = {
  /** Rolls 2d6 for the subjects, unless `choose` names their places in the two lists. */
  'plot.draw': command({
    fields: { choose: z.tuple([whole(1, 6), whole(1, 6)]).optional() },
    run(tx, { id: plotId, choose }) {
      const earlier = Object.values(tx.view.plots).find((plot) => plot.by === tx.seatId);
      if (earlier && Object.keys(earlier.answers).length === 0) refuse('plot_unanswered');
      const roll = choose ? undefined : tx.roll(6, 2);
      const subject = (list: number): Subject => {
        const face = (roll?.dice ?? choose)?.[list] ?? 1;
        return { face, text: tx.view.subjects[list]?.[face - 1] ?? null };
      };
      tx.emit({
        type: 'plot.drawn',
        plotId,
        by: tx.seatId,
        subjects: [subject(0), subject(1)],
        ...roll,
        ...flag('forScene', guideStep(tx.view) === 'scene'),
      });
    },
  }),

  'plot.answer': command({
    fields: answerFields,
    run(tx, { plotId, question, text }) {
      mustFind(tx.view.plots, plotId);
      tx.emit({ type: 'plot.answered', plotId, question, text, by: tx.seatId });
    },
  }),

  'subjects.change': command({
    gm: true,
    fields: { lists: subjectLists },
    run: (tx, { lists }) => tx.emit({ type: 'subjects.changed', lists }),
  }),
};
