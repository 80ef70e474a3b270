import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';
import type { GameSlice } from '../../games/rulesets';

/** What a table with no GM may have been opened for. */
export const roomPurposes = ['challenge', 'ladder'] as const;
export type RoomPurpose = (typeof roomPurposes)[number];

export const tracks = [3, 4, 5] as const;
export type Track = (typeof tracks)[number];

export interface HouseRules extends GameSlice<'houseRules'> {
  /** T6: a player may roll with no conflict open. */
  freeRolls: boolean;
  /** D5: a failed final roll clears one box and play goes on. */
  finalRollForgives: boolean;
  /** D8: each ally's first successful cheer gives back a reroll box, or plot armor. */
  cheersHelp: boolean;
  /** D1: a proposal starts as soon as the other duelists' owners agree. */
  proposalsStart: boolean;
  /** D9: how many Advantage boxes a duel has. */
  track: Track;
}

export interface Settings extends HouseRules {
  /** D7: a turn that succeeds takes life from the rival. */
  lifeFollows: boolean;
  tvEdit: boolean;
  reactions: boolean;
  /** Spectators may send the GM or host a card's name or a twist. */
  suggestions: boolean;
  winChance: boolean;
}

export const sharedSettings: Omit<Settings, keyof GameSlice<'houseRules'>> = {
  freeRolls: true,
  finalRollForgives: false,
  cheersHelp: false,
  proposalsStart: false,
  track: 5,

  lifeFollows: false,
  tvEdit: false,
  reactions: true,
  suggestions: false,
  winChance: true,
};

export const sharedHouseRules = [
  'freeRolls',
  'finalRollForgives',
  'cheersHelp',
  'track',
  'proposalsStart',
] as const;

/** The settings that change no rule, so the GM may switch them during a duel. */
export const displaySettings = ['lifeFollows', 'tvEdit', 'reactions', 'suggestions', 'winChance'] as const;

export const roomReducers: Reducers = {
  'room.opened'(edit, { title, ruleset, gm, practice = false, language, purpose }) {
    const about = { ...optional('language', language), ...optional('purpose', purpose) };
    edit.set({ room: { title, ruleset, locked: false, practice, ...about }, gm });
  },
  'room.renamed': (edit, { title }) => edit.at('room').set({ title }),
  'room.locked': (edit, { locked }) => edit.at('room').set({ locked }),
  'settings.changed': (edit, { changes }) => edit.at('settings').set(changes),
};
