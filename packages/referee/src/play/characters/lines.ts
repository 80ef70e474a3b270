/** T11: the moments of a duel for which an NPC may have lines. */
export const lineMoments = ['opening', 'move', 'success', 'failure', 'win', 'lose'] as const;

export type LineMoment = (typeof lineMoments)[number];
export type Lines = Partial<Record<LineMoment, string[]>>;

export const MOST_LINES = 50;
/** Stands in a line for the name of a card, in every language. */
export const CARD_BLANK = '{card}';

export function hasLines(lines: Lines | undefined): lines is Lines {
  return lineMoments.some((moment) => lines?.[moment]?.length);
}
