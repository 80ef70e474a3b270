import { z } from 'zod';
import { digest, id, line, yes } from '../core/fields';
import { limits } from '../core/limits';
import { rulesets, tracks } from './settings';

export const roomTitle = line(limits.title);
export const roomKey = z.enum(['invite', 'watch']);

export const settingChanges = z
  .strictObject({
    freeRolls: z.boolean(),
    finalRollForgives: z.boolean(),
    cheersHelp: z.boolean(),
    track: z.literal(tracks),
    gentleRerolls: z.boolean(),
    matchRenewsArmor: z.boolean(),
    armorByRole: z.boolean(),
    tvEdit: z.boolean(),
    reactions: z.boolean(),
    winChance: z.boolean(),
  })
  .partial();

export const roomEvents = {
  /** `language` is the one that a practice room's rival speaks. */
  'room.opened': {
    title: roomTitle,
    ruleset: z.enum(rulesets),
    gm: id,
    practice: yes,
    language: line(35).optional(),
  },
  'room.renamed': { title: roomTitle },
  'room.locked': { locked: z.boolean() },
  'room.imported': {},
  'settings.changed': { changes: settingChanges },
  'key.salted': { key: roomKey, salt: digest },
  'key.replaced': { key: roomKey },
};
