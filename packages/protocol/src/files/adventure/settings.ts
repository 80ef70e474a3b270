import {
  type Command,
  displaySettings,
  gameRules,
  type Ruleset,
  type Settings,
  type View,
} from '@plot-armor/referee';
import { adventureParts } from '../../games';

export interface PackedSettings {
  settings?: Partial<Settings>;
}

export function settingsOfGame(ruleset: Ruleset): (keyof Settings)[] {
  return [...gameRules[ruleset].houseRules, ...displaySettings];
}

export function packSettings(view: View): PackedSettings {
  const { ruleset } = view.room;
  const settings = Object.fromEntries(settingsOfGame(ruleset).map((name) => [name, view.settings[name]]));
  return { settings, ...adventureParts[ruleset]?.settings?.of(view) };
}

/** Changes what differs at this table. A duel that is running keeps the rules that it began with. */
export function settingCommands(view: View, packed: PackedSettings): Command[] {
  const changed = Object.entries(packed.settings ?? {}).filter(
    ([name, value]) => view.settings[name as keyof Settings] !== value,
  );
  const change: Command = {
    type: 'settings.change',
    settings: Object.fromEntries(changed),
    forNewDuels: true,
  };
  return [
    ...(changed.length > 0 ? [change] : []),
    ...(adventureParts[view.room.ruleset]?.settings?.commands(packed) ?? []),
  ];
}
