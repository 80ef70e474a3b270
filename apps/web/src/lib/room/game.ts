import type { NewCommand } from '@plot-armor/client';
import type { GameLog } from '@plot-armor/messages';
import type {
  CardFace,
  Character,
  Command,
  Duel,
  EventOf,
  EventType,
  Settings,
  Sheet,
  ShownCard,
  Span,
  TableEvent,
  View,
} from '@plot-armor/referee';
import { createContext, type Component } from 'svelte';
import type { Cue } from '$lib/ui/synth';
import type { Form } from './forms/form.svelte';
import type { Sender } from './sender.svelte';

export type Roll = EventOf<'roll.made'>;
export type Mark = 'success' | 'match' | 'miss';
type OfCharacter = Component<{ character: Character }>;

/**
 * All that a game adds to the shared screens. Every viewer of its tables fetches this object, so what only some
 * of them need is behind the `load` functions.
 */
export interface Game {
  /** The lines of its own events, if it has any. */
  log?: GameLog;
  markDie(roll: Roll, face: number): Mark;
  /** `after` holds what followed from the roll. */
  verdict(roll: Roll, after: TableEvent[], view: View): Verdict;
  /** A duelist's resources, on its banner. */
  DuelStatus?: OfCharacter;
  /** What a side has in play in the duel on stage. `characterId` is its captain. */
  Field?: Component<{ characterId: string }>;
  /** The cards that are staked on a duel. */
  prizes?(duel: Duel): ShownCard[];
  /** What a special kind of duel is called. */
  duelLabel?(duel: Duel): string | undefined;
  /** What a special kind of scene is called. */
  sceneLabel?(view: View): string | undefined;
  /** In words, the request of the player called `name` for one of the game's own commands (T9). */
  requestText?(view: View, command: Command, name: string): string | undefined;
  cutIn?(event: TableEvent): Shot | undefined;
  cues?: Partial<Record<EventType, Cue>>;

  /** What play has done to a character, in the cast and on its sheet. */
  CastStatus?: Component<{ character: Character; brief?: boolean }>;
  /** What a character's owner has yet to prepare. */
  CastNudge?: OfCharacter;
  /** The game's own buttons, above the cast. */
  CastTools?: Component;

  /** What the win chance assumes of the players, and the game's own events that move it. */
  chance: { assumes(): string; movedBy?: EventType[] };
  /** The game's own sections of a recap. */
  recap?: Record<string, RecapSection>;
  replay?: ReplayActs;

  loadMove(): Promise<{ default: MoveParts }>;
  loadSheets(): Promise<{ default: SheetParts }>;
  loadGm(): Promise<{ default: GmParts }>;
  loadRulebook(): Promise<{ default: () => Rulebook }>;
}

export const [getGame, setGame] = createContext<Game>();

/** A roll as the stage tells it. */
export interface Verdict {
  mark: Mark;
  headline: string;
  why: string;
  /** What follows from it. */
  note?: string;
}

/** A cut-in. */
export interface Shot {
  title: string;
  /** The cast's names stand in for it. */
  caption?: string;
  /** The name of a colour in `tokens.css`. */
  tone: string;
  cast: string[];
  /** Those who face the cast. */
  rivals?: string[];
  expression?: string;
  /** It waits for the cut-in that is on, where others take its place. */
  follows?: boolean;
  card?: CardFace;
  /** The roll that brought this about, as the cut-in covers the stage's own dice. */
  roll?: Roll | null;
  /** It clears the stage in time for a die to land. */
  quick?: boolean;
}

export interface RecapSection {
  heading(): string;
  /** The name of a colour in `tokens.css`. */
  tone: string;
  /** An entry's words, where they are not its line in the log. */
  words?(event: TableEvent, view: View): { text: string; quote?: string } | undefined;
}

/** The game's own events that start a step of a replay. */
export interface ReplayActs {
  acts: EventType[];
  /** These share their step with the act that follows in the same command. */
  leadIns: EventType[];
}

/** For a seated viewer. */
export interface MoveParts {
  /** The controls of "your move". */
  Move: OfCharacter;
  /** The game's own buttons in its heading, whoever is acting. */
  Tools?: Component;
  /** The next step, where it is one of the game's own. */
  prompt?(view: View, character: Character): string | undefined;
  /** Whether the game holds out a choice that the table does not wait for. */
  hasOffer?(character: Character): boolean;
  /** T14: what the game offers whoever sets a scene. `text` gives the ideas once the `draw` command has been sent. */
  sceneIdeas?: {
    invitation(): string;
    draw: NewCommand;
    text(view: View, seatId: string): string | undefined;
  };
  /** The rule that a newcomer meets at this point of a practice duel. */
  lesson?(moment: LessonContext): string;
}

export interface LessonContext {
  view: View;
  duel: Duel;
  self: Character;
  foe: Character;
  /** How many turns the newcomer has finished in this duel. */
  played: number;
  /** The successes of their latest roll. */
  successes: number | undefined;
}

/** `seq` places it among the rest. */
export interface StoryEntry {
  seq: number;
  text: string;
  quote?: string;
}

export interface SheetParts {
  /** A new sheet, where a choice not yet made is null. */
  blank: object;
  /** The inputs for the form's `sheet`. There is no character yet while one is being made. */
  Fields: Component<{ form: Form; character?: Character }>;
  /** `brief` leaves out what play does to a character. */
  Summary: Component<{ character: Character; brief?: boolean }>;
  /** The tabs after the summary. `form` holds the sheet's unsaved edits. */
  pages: { value: string; label(): string; Page: Component<{ character: Character; form: Form }> }[];
  /** What the game adds to a character's story: events of these types, and what its sheet shows of the past. */
  story?: {
    types: EventType[];
    concerns(event: TableEvent, characterId: string): boolean;
    lasting?(character: Character): StoryEntry[];
  };
  /** A sheet in a few words. */
  tags(sheet: Sheet): string[];
  /** A character made up on the spot. `own` has the fields of the sheet that someone has written themselves. */
  surprise?(options: { npc: boolean; own?: object }): Creation;
  /** What retiring would cost a character in this game, a sentence each. */
  retiring?(view: View, character: Character): string[];
  /** The sheet of an NPC who has only a name. */
  walkOn?(name: string): Sheet;
  /** What a copy of a character takes along besides its sheet, as fields of `character.create`. */
  belongings?(view: View, characterId: string): object;
}

/** The fields of `character.create`: a sheet, and any of the game's own. */
export interface Creation {
  sheet: Sheet;
}

export interface GmParts {
  /** The label of the button that ends the longest span, which each game names in its own way. */
  endStory(): string;
  /** What ending a span will do, in words. */
  ending?(view: View, span: Span, seatId: string): Ending;
  /** What each of the game's own house rules does. */
  ruleHints?: Partial<Record<keyof Settings, () => string>>;
  Correction?: Component<{ character: Character; ondone: () => void }>;
  /** What awaits the GM's decision between duels. */
  Decisions?: Component;
  /** Picks what these duelists put up as prizes, in the dialog that starts a duel. */
  Prizes?: Component<{ characterIds: string[]; picks: string[]; onchange: (picks: string[]) => void }>;
  /** The command that stakes one of those picks, once the duel has started. */
  stake?(pick: string): NewCommand;
  /** More items for the scene's menu. */
  SceneItems?: Component<{ sender: Sender }>;
}

export interface Ending {
  characters: { character: Character; lines: string[] }[];
  notes: string[];
  /** The ids of the conflicts, contests and duels that it decides. */
  settled: string[];
}

/** A game's rules page, in the reader's language. */
export interface Rulebook {
  lede: string;
  /** The dice in the page's picture. */
  cover: { face: number; tone: Mark }[];
  parts: Part[];
}

export interface Rule {
  /** As in docs/rules.md. */
  ids: string;
  title: string;
  text: string;
  ruling?: string;
  house?: string;
  Figure?: Component<Record<string, never>>;
}

export interface Part {
  anchor: string;
  title: string;
  /** Where the whole part is a ruling. */
  ruling?: string;
  rules: Rule[];
}
