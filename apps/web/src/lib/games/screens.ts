import type { Character, EventOf, Ruleset, TableEvent, View } from '@plot-armor/referee';
import type { Component } from 'svelte';
import type { Move } from '$lib/play/move/move.svelte';
import { cardGamesScreens } from '$lib/games/childrens-card-games/screens';
import { shadowsScreens } from '$lib/games/shadows-and-friendship/screens';

export type Roll = EventOf<'roll.made'>;
export type Mark = 'success' | 'match' | 'miss';

/** A roll as the stage tells it. */
export interface Verdict {
  mark: Mark;
  headline: string;
  why: string;
  /** What follows from it. */
  note?: string;
}

/** What a game adds to the shared stage and "your move". */
export interface GameScreens {
  markDie(roll: Roll, face: number): Mark;
  /** `after` holds the events since the roll. */
  verdict(roll: Roll, after: TableEvent[], view: View): Verdict;
  /** A duelist's resources, on its banner. */
  Status: Component<{ character: Character }>;
  /** What a duelist has in play, in a game that has anything. */
  Field?: Component<{ characterId: string }>;
  loadMove(): Promise<{ default: Component<{ move: Move }> }>;
}

const screens: Record<Ruleset, GameScreens> = {
  'childrens-card-games': cardGamesScreens,
  'shadows-and-friendship': shadowsScreens,
};

export function screensOf(view: View): GameScreens {
  return screens[view.room.ruleset];
}
