import type { SubjectLists } from '@plot-armor/referee';
import { subjectLists } from '@plot-armor/referee/server';
import type { AdventureParts } from '../../files/belongings';

export const shadowsAdventureParts: AdventureParts = {
  eldest: ({ protagonist }) => protagonist,
  settings: {
    shape: { subjects: subjectLists.optional() },
    of: ({ subjects }) => (subjects.flat().some((subject) => subject !== null) ? { subjects } : {}),
    commands: ({ subjects }: { subjects?: SubjectLists }) =>
      subjects ? [{ type: 'subjects.change', lists: subjects }] : [],
  },
};
