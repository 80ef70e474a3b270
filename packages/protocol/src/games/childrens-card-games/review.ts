import {
  allowanceLeft,
  type Card,
  type CardDraft,
  cardKey,
  type Fault,
  fitFault,
  MOST_COPIES,
} from '@plot-armor/referee';
import { cardDraft, check } from '@plot-armor/referee/server';
import type { DeckRow } from './rows';
import { countOf } from './words';

/** The deck that the list is added to. */
export interface DeckState {
  deck: readonly Card[];
  /** Null before the pre-game roll, when it cannot be judged yet. */
  allowance: number | null;
  downtime: boolean;
}

/** `path` is the field of the row. */
export type RowFault = Fault | { path: 'name'; code: 'over_allowance' };

export interface Review {
  /** For each row. */
  faults: RowFault[][];
  /** Null until every row is sound and every doubt is settled. */
  cards: CardDraft[] | null;
}

/** Judges the rows as the referee will, so that the preview can show each fault on its line. */
export function reviewRows(rows: readonly DeckRow[], { deck, allowance, downtime }: DeckState): Review {
  const held: Pick<Card, 'name' | 'copies'>[] = [...deck];
  const names = new Set(deck.map(({ name }) => cardKey(name)));
  let newNames = allowance === null || downtime ? Infinity : allowanceLeft(deck, allowance);
  const cards: CardDraft[] = [];

  const faults = rows.map(({ name, kind, text, trigger, ...row }): RowFault[] => {
    const copies = Number(countOf(row.copies) ?? NaN);
    const checked = check(cardDraft, { name, kind, text, trigger, copies: Math.min(copies, MOST_COPIES) });
    const found: RowFault[] = checked.ok ? [] : checked.faults;
    if (checked.ok) cards.push(checked.value);

    const misfit = copies >= 1 && fitFault(held, { name, copies }, '');
    if (misfit) found.push({ ...misfit, path: 'copies' });
    else if (copies >= 1) held.push({ name, copies });

    if (names.has(cardKey(name))) return found;
    if (newNames-- > 0) names.add(cardKey(name));
    else found.push({ path: 'name', code: 'over_allowance' });
    return found;
  });
  const sound = rows.length > 0 && faults.flat().length === 0 && !rows.some(({ doubt }) => doubt);
  return { faults, cards: sound ? cards : null };
}
