import type { SubjectLists } from '@plot-armor/referee';
import { subjectLists } from '@plot-armor/referee/decide';
import type { Carrying } from '../../files/belongings';

export const shadowsCarrying: Carrying = {
  eldest: ({ protagonist }) => protagonist,
  settings: {
    shape: { subjects: subjectLists.optional() },
    of: ({ subjects }) => (subjects.flat().some((subject) => subject !== null) ? { subjects } : {}),
    commands: ({ subjects }: { subjects?: SubjectLists }) =>
      subjects ? [{ type: 'subjects.change', lists: subjects }] : [],
  },
};
