export const cardGamesStats = ['cardGames', 'bullshit', 'friendship'] as const;
export type CardGamesStat = (typeof cardGamesStats)[number];

export const rerollBoxes = ['shtick', 'deckTheme', 'luckyDraw', 'rememberedCombo', 'dumbLuck'] as const;
export type Box = (typeof rerollBoxes)[number];

export const severities = ['minor', 'serious', 'grave'] as const;
export type Severity = (typeof severities)[number];

export const injuryKinds = ['physical', 'mental', 'social'] as const;
export type InjuryKind = (typeof injuryKinds)[number];

export const cardKinds = ['creature', 'spell', 'trap'] as const;
export type CardKind = (typeof cardKinds)[number];

/** How a card got into its deck. `brought` came with a ready-made or imported character, and `gift` from another deck. */
export const cardSources = ['allowance', 'downtime', 'bullshit', 'brought', 'gift', 'npc'] as const;
export type CardSource = (typeof cardSources)[number];

export const relationshipKinds = ['bestFriend', 'rival', 'secretlyHated', 'secretCrush', 'other'] as const;
export type RelationshipKind = (typeof relationshipKinds)[number];
export const secretKinds: readonly RelationshipKind[] = ['secretlyHated', 'secretCrush'];

export const DECK_SIZE = 60;
export const MOST_COPIES = 4;
export const MOST_REROLLS = 3;

/** In one duel, and open at once from one character. */
export const MOST_PRIZES = 8;

/** In a whole room, so that its state stays small. Ten full decks come to about a fifth of either. */
export const MOST_CARDS = 3000;
export const MOST_CARD_TEXT = 1_000_000;
