import { z } from 'zod';
import { count, faces, id, lineOrBlank, text } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { subject, subjectLists } from './shapes';
import { questions } from './terms';

export const answerFields = { plotId: id, question: z.enum(questions), text: text(limits.paragraph) };

export const shadowsEvents = {
  'armor.changed': { characterId: id, earnedArmor: z.boolean(), plotArmor: z.boolean() },
  'outfit.changed': { characterId: id, outfit: lineOrBlank(limits.phrase) },
  /** Also the proposal of a title duel between the two. */
  'claim.opened': { characterId: id, holderId: id },
  'claim.dropped': { characterId: id },
  /** `loserId` becomes a Plot-Armored Villain. */
  'title.held': { characterId: id.nullable(), loserId: id.optional() },
  /** `draw` and `dice` are absent where the subjects were chosen. */
  'plot.drawn': {
    plotId: id,
    by: id,
    subjects: z.tuple([subject, subject]),
    draw: count.optional(),
    dice: faces.optional(),
  },
  'plot.answered': { ...answerFields, by: id },
  'subjects.changed': { lists: subjectLists },
};
