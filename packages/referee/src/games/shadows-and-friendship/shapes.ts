import { z } from 'zod';
import { emblem, line, lineOrBlank, name, whole } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { MOST_NAMED_CARDS, roles, styles, type Question } from './terms';

const detail = lineOrBlank(limits.phrase);
const decks = z.array(z.strictObject({ name, playstyle: detail })).max(10);

const fields = {
  name,
  number: whole(2, 5),
  style: z.enum(styles),
  role: z.enum(roles),
  goal: line(limits.phrase),
  outfit: detail,
  duelDisk: detail,
  motorcycle: z.boolean(),
  /** S10: the cards that it has named, oldest first. */
  cards: z.array(name).max(MOST_NAMED_CARDS).optional(),
  /** The emblems chosen for some of those cards. The pages suggest one for each of the others. */
  emblems: z
    .array(z.strictObject({ card: name, emblem }))
    .max(MOST_NAMED_CARDS)
    .optional(),
};

export const shadowsSheet = z.strictObject({
  ...fields,
  outfit: detail.default(''),
  decks: decks.default([]),
  duelDisk: detail.default(''),
  motorcycle: z.boolean().default(false),
});
export const shadowsSheetChanges = z.strictObject({ ...fields, decks: decks.min(1) }).partial();
export type ShadowsSheet = z.infer<typeof shadowsSheet>;

/** Two lists of six. A null stands for our own subject at that place, which each reader gets in their language. */
export const subjectLists = z.array(z.array(line(limits.phrase).nullable()).length(6)).length(2);
export type SubjectLists = z.infer<typeof subjectLists>;

export const subject = z.strictObject({ face: whole(1, 6), text: line(limits.phrase).nullable() });
export type Subject = z.infer<typeof subject>;

export interface Answer {
  by: string;
  text: string;
}

/** A seat's latest plot prompt. Older ones live in the log. */
export interface Plot {
  id: string;
  seq: number;
  by: string;
  subjects: [Subject, Subject];
  /** The latest answer to each question, with those before it. */
  answers: Partial<Record<Question, Answer & { earlier?: Answer[] }>>;
}
