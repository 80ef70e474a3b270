import { z } from 'zod';
import { command } from '../../engine/command';
import { digest, id, line, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { runningDuel } from '../../play/duel/queries';
import { rulesets, tracks, displaySettings, type Settings } from './settings';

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

export function saltKey(table: Table, key: 'invite' | 'watch'): void {
  table.emit({ type: 'key.salted', key, salt: table.dice.salt() }, 'server');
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

  'settings.change': command({
    gm: true,
    fields: { settings: settingChanges },
    run(table, { settings }) {
      const keys = (Object.keys(settings) as (keyof Settings)[]).filter((key) => settings[key] !== undefined);
      if (keys.length === 0) refuseFields({ path: 'settings', code: 'required' });
      for (const key of keys) {
        if (displaySettings.some((known) => known === key)) continue;
        if (!table.game.rules.houseRules.some((known) => known === key))
          refuseFields({ path: `settings.${key}`, code: 'unknown_field' });
        if (runningDuel(table.view)) refuse('duel_running');
      }
      table.emit({ type: 'settings.changed', changes: settings });
    },
  }),
};
