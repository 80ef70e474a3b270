export const rulesets = ['childrens-card-games', 'shadows-and-friendship'] as const;
export type Ruleset = (typeof rulesets)[number];

export const tracks = [3, 4, 5] as const;
export type Track = (typeof tracks)[number];

export interface HouseRules {
  /** T6: a player may roll with no conflict open. */
  freeRolls: boolean;
  /** D5: a failed final roll clears one box and play goes on. */
  finalRollForgives: boolean;
  /** D8: each ally's first successful cheer gives back a reroll box, or plot armor. */
  cheersHelp: boolean;
  /** D9: how many Advantage boxes a duel has. */
  track: Track;
  /** C10: a reroll that succeeds never injures. */
  gentleRerolls: boolean;
  /** S3: a match on an armored roll renews the armor. */
  matchRenewsArmor: boolean;
  /** S4: the plot-armored roles always have armor. */
  armorByRole: boolean;
}

export interface Settings extends HouseRules {
  tvEdit: boolean;
  reactions: boolean;
  winChance: boolean;
}

export const defaultSettings: Settings = {
  freeRolls: true,
  finalRollForgives: false,
  cheersHelp: false,
  track: 5,
  gentleRerolls: false,
  matchRenewsArmor: false,
  armorByRole: true,
  tvEdit: false,
  reactions: true,
  winChance: true,
};

export const sharedHouseRules = ['freeRolls', 'finalRollForgives', 'cheersHelp', 'track'] as const;

/** The settings that change no rule, so the GM may switch them during a duel. */
export const displaySettings = ['tvEdit', 'reactions', 'winChance'] as const;
