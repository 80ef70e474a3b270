import type { CardKind } from '@plot-armor/referee';
import type { Column } from './words';

/** Something that the person must settle before a row is saved. */
export type Doubt =
  /** The row's name is the line as typed. This is the other reading. */
  | { about: 'count'; name: string; copies: string }
  /** The name may end in the card's text. This is the other reading. */
  | { about: 'text'; name: string; text: string }
  /** The line may hold several cards, be the text of the card above, or head the cards below. */
  | { about: 'several' | 'above' | 'heading' }
  /** The row has more cells than the header, so a separator may have split one. */
  | { about: 'cells'; extra: string };

/** One card as the list gave it, which may still break the rules. */
export interface DeckRow {
  /** Counted from 1, as an editor does. */
  line: number;
  name: string;
  kind: CardKind | null;
  /** What stood for the kind, where that names none. */
  strangeKind?: string;
  /** Digits, or whatever stood there instead. */
  copies: string;
  text: string;
  trigger: string;
  doubt?: Doubt;
}

/** What a column of cells holds. A `list` is a typed list under a heading such as "Monsters". Null leaves it out. */
export type Role = Column | 'list' | null;

/** How the cells of a spreadsheet were read. */
export interface Layout {
  columns: { header: string; samples: string[]; role: Role }[];
  /** Lists stand side by side, where otherwise each row is one card. */
  sideBySide: boolean;
  /** The field whose column is in doubt, which the person must settle before the list is saved. */
  question?: Column;
}

export interface DeckList {
  rows: DeckRow[];
  /** Titles, totals and comments. */
  skipped: { line: number; text: string }[];
  /** The headers of columns that no card field takes. */
  ignoredColumns: string[];
  /** The cells had no header, so their columns were told apart by what they hold. */
  headless: boolean;
  /** A typed list has none. */
  layout?: Layout;
}

export function emptyList(): DeckList {
  return { rows: [], skipped: [], ignoredColumns: [], headless: false };
}
