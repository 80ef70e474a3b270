import { z } from 'zod';
import { id, name, picture, seq, whole, yes } from '../../engine/fields';
import {
  cardGamesSheet,
  cardGamesSheetChanges,
  injuries,
  relationship,
  unspentBoxes,
} from '../../games/childrens-card-games/shapes';
import { shadowsSheet, shadowsSheetChanges } from '../../games/shadows-and-friendship/shapes';
import { attempt } from '../rolls/events';

const sheet = z.union([cardGamesSheet, shadowsSheet]);
const sheetChanges = z.union([cardGamesSheetChanges, shadowsSheetChanges]);

const pending = z.strictObject({
  ...attempt,
  specialty: z.boolean(),
  rerolls: whole(0, 2),
  die: whole(1, 10),
});

/** Every character has every field, so that a program can read either game. Those of the other game stay empty. */
export const character = z.strictObject({
  id,
  seq,
  name,
  sheet,
  portrait: picture.nullable(),
  /** Null for an NPC. */
  seatId: id.nullable(),
  /** Prepared by the GM and not yet brought in. */
  hidden: z.boolean(),
  /** Taken off the stage, but on record. */
  retired: z.boolean(),
  rolled: z.boolean(),
  pending: pending.nullable(),
  rerolls: unspentBoxes,
  injuries,
  incapacitated: z.boolean(),
  mayDie: z.boolean(),
  dead: z.boolean(),
  /** How many different cards the pre-game roll allows, or null before it. */
  allowance: whole(3, 19).nullable(),
  /** The next roll has three dice, by role or because the armor was earned. */
  plotArmor: z.boolean(),
  earnedArmor: z.boolean(),
});

export type Character = z.infer<typeof character>;
export type Sheet = Character['sheet'];
export type SheetChanges = z.infer<typeof sheetChanges>;
export type Pending = z.infer<typeof pending>;

const corrections = character
  .pick({ rerolls: true, injuries: true, incapacitated: true, dead: true, earnedArmor: true })
  .partial();

export const characterEvents = {
  'character.created': {
    characterId: id,
    seatId: id.nullable(),
    sheet,
    portrait: picture.nullable(),
    rerolls: unspentBoxes,
    hidden: yes,
  },
  'character.edited': {
    characterId: id,
    changes: sheetChanges,
    portrait: picture.nullable().optional(),
    byGm: yes,
  },
  'character.entered': { character, relationships: z.array(relationship) },
  /** Only a character that was never brought in can be thrown away. */
  'character.discarded': { characterId: id },
  'character.retired': { characterId: id, byGm: yes },
  'character.recalled': { characterId: id, byGm: yes },
  'character.assigned': { characterId: id, seatId: id.nullable() },
  'character.corrected': { characterId: id, changes: corrections },
};
