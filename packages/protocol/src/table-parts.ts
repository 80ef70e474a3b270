/** What an adventure file can hold. The GM's notes go with the run sheet. */
export const ADVENTURE_PARTS = ['npcs', 'handouts', 'runSheet', 'pictures', 'settings'] as const;
export type AdventurePart = (typeof ADVENTURE_PARTS)[number];

/** What a new table can take from an old one. Characters bring their players. */
export const TABLE_PARTS = ['players', 'characters', ...ADVENTURE_PARTS] as const;
export type TablePart = (typeof TABLE_PARTS)[number];
