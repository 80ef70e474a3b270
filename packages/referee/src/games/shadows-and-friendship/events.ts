import { z } from 'zod';
import { count, emblem, faces, id, lineOrBlank, name, text, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import type { GameShapes } from '../game';
import { shadowsSheet, shadowsSheetChanges, subject, subjectLists } from './shapes';
import { questions } from './terms';

export const answerFields = { plotId: id, question: z.enum(questions), text: text(limits.paragraph) };

const events = {
  'armor.changed': { characterId: id, earnedArmor: z.boolean(), plotArmor: z.boolean() },
  'outfit.changed': { characterId: id, outfit: lineOrBlank(limits.phrase) },
  'card.named': { characterId: id, name, emblem: emblem.optional() },
  /** The sheet keeps a named card, even if the turn is undone. */
  'card.remembered': { characterId: id, name, emblem: emblem.optional() },
  /** One of the two has picked another role, so the duel goes on for its stakes alone. */
  'title.lapsed': { duelists: z.tuple([id, id]) },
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
    /** T14: they were drawn to set a scene, and the Narrator's line answers them. */
    forScene: yes,
  },
  'plot.answered': { ...answerFields, by: id },
  'subjects.changed': { lists: subjectLists },
};

export const shadowsShapes = {
  sheet: shadowsSheet,
  sheetChanges: shadowsSheetChanges,
  events,
  houseRules: { matchRenewsArmor: z.boolean(), armorByRole: z.boolean() },
  character: {
    /** The next roll has three dice, by role or because the armor was earned. */
    plotArmor: z.boolean(),
    earnedArmor: z.boolean(),
  },
  corrected: { earnedArmor: z.boolean() },
  duelStarted: { title: yes },
} satisfies GameShapes;
