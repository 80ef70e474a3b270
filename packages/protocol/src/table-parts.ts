/** What an adventure file can hold. The GM's notes go with the run sheet. */
export const ADVENTURE_PARTS = ['npcs', 'handouts', 'runSheet', 'pictures', 'settings'] as const;
export type AdventurePart = (typeof ADVENTURE_PARTS)[number];

/** What a new table can take from an old one. Characters bring their players. */
export const TABLE_PARTS = ['players', 'characters', ...ADVENTURE_PARTS] as const;
export type TablePart = (typeof TABLE_PARTS)[number];

/** Why something belongs to the group that played at a table, and not to what its GM prepared. */
export type StoryReason =
  'formerCharacter' | 'privateHandout' | 'playersPicture' | 'relationship' | 'injury' | 'gift';

/** One thing that can go into an adventure or a new table. */
export interface Content {
  id: string;
  part: TablePart;
  name: string;
  /** The NPC that has it. */
  ownerId?: string;
  /** Such a thing stays behind unless it is asked for. */
  story?: StoryReason;
}

/** The ids of single things. */
export interface ContentChoice {
  /** Things of the old group's story that go along all the same. */
  include?: readonly string[];
  /** Things that stay behind although their part is taken. */
  exclude?: readonly string[];
}

export function isChosen({ id, story }: Content, { include = [], exclude = [] }: ContentChoice): boolean {
  return !exclude.includes(id) && (!story || include.includes(id));
}

/** Whether a new table with these parts is for the same players. Characters bring their players. */
export function bringsPlayers(parts: readonly TablePart[]): boolean {
  return parts.includes('players') || parts.includes('characters');
}
