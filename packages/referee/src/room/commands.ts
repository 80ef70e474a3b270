import { z } from 'zod';
import { command } from '../core/command';
import { refuse, refuseFields } from '../core/refusal';
import type { Table } from '../core/table';
import { runningDuel } from '../duel/queries';
import { roomKey, roomTitle, settingChanges } from './events';
import { displaySettings, type Settings } from './settings';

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
