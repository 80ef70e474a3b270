import { z } from 'zod';
import { id, line, name, picture, seq, textOrBlank, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { anySheet, anySheetChanges, gameFields } from '../../games/shapes';
import { expression } from '../../table/chat/commands';
import { attempt } from '../rolls/events';
import { lineMoments, type Lines, MOST_LINES } from './lines';
import { type Look, lookParts } from './look';

const pending = z.strictObject({ ...attempt, ...gameFields('pending') });

/** A portrait for one mood, which a line of chat names by its label. */
export const expressions = z.array(z.strictObject({ label: expression, picture })).max(limits.expressions);

export const bio = textOrBlank(limits.paragraph);

export const look = z
  .strictObject(
    Object.fromEntries(Object.entries(lookParts).map(([part, choices]) => [part, z.enum(choices)])),
  )
  .partial()
  .meta({ id: 'look', description: 'The parts of a drawn portrait' }) as z.ZodType<Look, Look>;

export const lines = z
  .strictObject(
    Object.fromEntries(lineMoments.map((moment) => [moment, z.array(line(limits.phrase)).max(MOST_LINES)])),
  )
  .partial()
  .meta({
    id: 'lines',
    description: "What an NPC says in a duel. {card} stands for a card's name",
  }) as z.ZodType<Lines, Lines>;

/** Every character has every field, so that a program can read any game. Those of other games stay empty. */
export const character = z.strictObject({
  id,
  seq,
  name,
  sheet: anySheet,
  portrait: picture.nullable(),
  look: look.optional(),
  expressions: expressions.optional(),
  bio: bio.optional(),
  /** Null for an NPC. */
  seatId: id.nullable(),
  /** It was a player's character before it became an NPC. */
  wasPlayers: yes,
  /** Prepared by the GM and not yet brought in. */
  hidden: z.boolean(),
  /** Taken off the stage, but on record. */
  retired: z.boolean(),
  rolled: z.boolean(),
  /** A failure that awaits its owner's word. */
  pending: pending.nullable(),
  dead: z.boolean(),
  ...gameFields('character'),
});

export type Character = z.infer<typeof character>;
export type Sheet = Character['sheet'];
export type SheetChanges = z.infer<typeof anySheetChanges>;
export type Pending = z.infer<typeof pending>;

const corrections = z.strictObject({ dead: z.boolean(), ...gameFields('corrected') }).partial();

export const characterEvents = {
  'character.created': {
    characterId: id,
    seatId: id.nullable(),
    sheet: anySheet,
    portrait: picture.nullable(),
    look: look.optional(),
    expressions: expressions.optional(),
    bio: bio.optional(),
    ...gameFields('created'),
    hidden: yes,
  },
  'character.edited': {
    characterId: id,
    changes: anySheetChanges,
    portrait: picture.nullable().optional(),
    look: look.optional(),
    expressions: expressions.optional(),
    bio: bio.optional(),
    byGm: yes,
  },
  /** For the GM alone. It replaces all of a character's lines. */
  'lines.written': { characterId: id, lines },
  'character.entered': { character, ...gameFields('entered') },
  /** Only a character that was never brought in can be thrown away. */
  'character.discarded': { characterId: id },
  'character.retired': { characterId: id, byGm: yes },
  'character.recalled': { characterId: id, byGm: yes },
  'character.assigned': { characterId: id, seatId: id.nullable() },
  'character.corrected': { characterId: id, changes: corrections },
};
