import { z } from 'zod';
import { command } from '../../engine/command';
import { digest, id, line, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuseFields } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { rulesets } from '../../games/rulesets';
import { gameFields } from '../../games/shapes';
import { displaySettings, tracks, type HouseRules, type Settings } from './settings';

export const roomTitle = line(limits.title);
export const roomKey = z.enum(['invite', 'watch']);

export const settingChanges = z
  .strictObject({
    freeRolls: z.boolean(),
    finalRollForgives: z.boolean(),
    cheersHelp: z.boolean(),
    proposalsStart: z.boolean(),
    track: z.literal(tracks),
    ...gameFields('houseRules'),
    lifeFollows: z.boolean(),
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
    gm: id.or(z.literal('')),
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

export function saltKey(table: Table, key: 'invite' | 'watch'): void {
  table.emit({ type: 'key.salted', key, salt: table.dice.salt() }, 'server');
}

/** The house rules among these changes. One that the room's game does not have is refused. */
export function houseRulesIn(table: Table, changes: Partial<Settings>): (keyof HouseRules)[] {
  const keys = (Object.keys(changes) as (keyof Settings)[]).filter((key) => changes[key] !== undefined);
  const rules = table.game.rules.houseRules.filter((rule) => keys.includes(rule));
  const foreign = keys.find((key) => ![...rules, ...displaySettings].includes(key));
  return foreign ? refuseFields({ path: `settings.${foreign}`, code: 'unknown_field' }) : rules;
}

export const roomCommands = {
  'room.rename': command({
    gm: true,
    fields: { title: roomTitle },
    run: (table, { title }) => table.emit({ type: 'room.renamed', title }),
  }),

  'room.lock': command({
    gm: true,
    fields: { locked: z.boolean() },
    run: (table, { locked }) => table.emit({ type: 'room.locked', locked }),
  }),

  'key.replace': command({
    gm: true,
    fields: { key: roomKey },
    run(table, { key }) {
      saltKey(table, key);
      table.emit({ type: 'key.replaced', key }, 'seated');
    },
  }),
};
