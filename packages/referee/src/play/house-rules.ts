import { command } from '../engine/command';
import { refuse, refuseFields } from '../engine/refusal';
import { settingChanges } from '../table/room/commands';
import { displaySettings, type Settings } from '../table/room/settings';
import { runningDuel } from './duel/queries';

export const houseRuleCommands = {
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
