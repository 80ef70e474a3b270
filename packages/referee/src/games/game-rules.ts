import type { Reducers } from '../engine/evolve';
import type { EventType, TableEvent } from '../events';
import type { Character } from '../play/characters/events';
import type { Boxes } from '../play/duel/outcome';
import type { Duel, Duelists } from '../play/duel/queries';
import type { GameOdds } from '../show/chance/model';
import type { RecapSection } from '../show/history/recap';
import type { HouseRules } from '../table/room/settings';
import type { View } from '../view';
import type { Stat } from './rulesets';

/** A game's own fields of the view, of its time, of a duel, of a character and of the house rules, before anything has happened. */
export interface Blanks {
  view: object;
  time?: object;
  duel: object;
  character: object;
  houseRules: object;
}

/** What one viewer has a right to. */
export interface Rights {
  /** The characters that they can see. */
  characters: Record<string, Character>;
  controls(characterId: string): boolean;
}

/** What shared code and screens may ask of a game. It is free of zod, so browsers can load it. */
export interface GameRules {
  sides: number;
  stats: readonly Stat[];
  openingStats: readonly Stat[];
  turnStats: readonly Stat[];
  /** What a cheer rolls. */
  cheerStat: Stat;
  /** Whether a cheer's help would give this duelist anything. */
  needsHelp?(duelist: Character): boolean;
  houseRules: readonly (keyof HouseRules)[];
  /** How an ordinary turn moves the boxes. */
  turnMoves(successes: number): Boxes;
  /** How many successes a final roll needs. */
  successesToWin: number;
  odds: GameOdds;
  blank: Blanks;
  /** The fields of `blank.view`, as a viewer may see them. */
  visible(view: View, rights: Rights): object;
  /** The game's fields of `character.entered`: what else becomes public with the character. */
  enteringWith?(view: View, characterId: string): object;
  reducers: Reducers;
  /** The game's events that come by the dozen and change only the view. A load folds a run of them as one edit. */
  typesInRuns?: readonly EventType[];
  /** The game's events that change a duel. */
  duelChangingTypes?: readonly EventType[];
  /** Whether this turn's move has been told, and awaits its roll. */
  isMidMove?(duel: Duel): boolean;
  /** Who may answer the move that has been told, before its die falls. */
  answering?(view: View, duel: Duel): string[];
  /** The characters who can now answer something of the game's that holds up no roll, such as a gift. */
  asked?(view: View): string[];
  /** D12: whether a prize of this duel has changed hands, so that its result stands. */
  isPaidOut?(view: View, duelId: string): boolean;
  /** The game's fields of `duel.started`, for a duel between these two. */
  duelTerms?(view: View, duelists: Duelists): object;
  /** The events that a replay folds from before its duel, because today's view no longer tells how things stood. */
  backdropTypes?: readonly EventType[];
  /** The game's events in each section of a recap. */
  recap?: Partial<Record<RecapSection, readonly EventType[]>>;
  /** The events that `retell` also reads, because they may amend one of those. */
  retoldBy?: readonly EventType[];
  /** One of those events as the recap tells it, given the episode's log, or null where it is not worth telling. */
  retell?: (event: TableEvent, log: TableEvent[]) => TableEvent | null;
}
