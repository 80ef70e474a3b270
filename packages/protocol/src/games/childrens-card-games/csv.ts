import type { CardDraft, CardKind } from '@plot-armor/referee';
import Papa from 'papaparse';
import { type Column, columns } from './words';

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT = /^'*([=+\-@＝＋－＠]|[$(.]?\d[\d\s.,:/%e+)-]*$|(true|false)$)/i;

/** A leading apostrophe keeps a cell as text. One that was already there gets another, so `unguard` is exact. */
function guard(cell: string): string {
  return NOT_TEXT.test(cell) ? `'${cell}` : cell;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && NOT_TEXT.test(cell) ? cell.slice(1) : cell;
}

/** `words` are the headers and kinds in the reader's language. The byte-order mark tells Excel that this is UTF-8. */
export function deckCsv(cards: readonly CardDraft[], words: Record<Column | CardKind, string>): string {
  const rows = cards.map(({ name, kind, copies, text, trigger }) => [
    guard(name),
    words[kind],
    copies,
    guard(text),
    guard(trigger),
  ]);
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `\uFEFF${Papa.unparse([columns.map((column) => words[column]), ...rows], { quotes })}\r\n`;
}
