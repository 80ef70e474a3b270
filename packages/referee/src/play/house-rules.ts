import { z } from 'zod';
import { command } from '../engine/command';
import { refuse, refuseFields } from '../engine/refusal';
import { houseRulesIn, settingChanges } from '../table/room/commands';
import { withDuelTag } from './duel/tags';
import { allDuels, runningDuels, settingsOf } from './duel/queries';

export const houseRuleCommands = {
  'settings.change': command({
    gm: true,
    fields: { settings: settingChanges, forNewDuels: z.boolean().optional() },
    run(tx, { settings, forNewDuels }) {
      if (Object.values(settings).every((value) => value === undefined))
        refuseFields({ path: 'settings', code: 'required' });
      const changed = houseRulesIn(tx, settings);
      if (changed.length > 0 && !forNewDuels && runningDuels(tx.view).length > 0) refuse('duel_running');
      // D11. A finished duel keeps its rules too, as an undo may bring it back.
      for (const duel of forNewDuels && changed.length > 0 ? allDuels(tx.view) : []) {
        const old = settingsOf(tx.view, duel);
        const rules = Object.fromEntries(changed.map((rule) => [rule, old[rule]]));
        withDuelTag(tx, duel.id, () => tx.emit({ type: 'duel.kept', rules }));
      }
      tx.emit({ type: 'settings.changed', changes: settings });
    },
  }),
};
