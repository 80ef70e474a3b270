import Papa from 'papaparse';
import { plainText } from './names';
import { countOf, headerOf, headingOf, kindOf } from './words';

export interface GridRow {
  line: number;
  cells: string[];
  /** A quoted cell starts in this row and never ends properly. */
  broken: boolean;
}

/** The rows of a table that hold anything. */
export interface Grid {
  above: GridRow[];
  header?: GridRow;
  body: GridRow[];
  /** The header is of kinds, such as "Monsters, Spells, Traps", and each column is a list of its own. */
  sideBySide: boolean;
  /** Only its form shows that it is a table, so its first row may be a header in unknown words. */
  unsure?: boolean;
}

const DELIMITERS = ['\t', ',', ';', '|', '，', '；', '｜'];
const TITLE_ROWS = 30;
export const MOST_COLUMNS = 100;

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;

/** The first row of a text, split where Papa Parse finds a delimiter. */
function sniff(text: string): { cells: string[]; delimiter: string } | undefined {
  const options = { delimitersToGuess: DELIMITERS, newline: '\n', preview: 1 } as const;
  const { data, errors, meta } = Papa.parse<string[]>(text, options);
  if (errors.some(({ type }) => type === 'Delimiter')) return undefined;
  return { cells: data[0] ?? [], delimiter: meta.delimiter };
}

/** Someone who types in two languages may switch to commas of the other width for a line. */
function resplit(raw: string[]): string[] {
  const { cells = [] } = (raw.length === 1 && raw[0]!.length < 1000 && sniff(raw[0]!)) || {};
  return cells.some((cell) => kindOf(cell) ?? countOf(cell)) ? cells : raw;
}

function split(source: string, delimiter: string): GridRow[] {
  // People type a space after a comma, also before a quoted cell, where Papa Parse allows none.
  const padded = new RegExp(`(^|[${delimiter}]) {0,40}((?:"[^"]*"){1,999}) {0,40}(?=[${delimiter}]|$)`, 'gm');
  const text = source.replace(padded, '$1$2');
  let { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // Spreadsheets copy a cell such as `"Lucky" Coin` to the clipboard without quoting it.
  if (delimiter === '\t' && errors.some(({ code }) => code === 'InvalidQuotes'))
    ({ data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: true }));
  const broken = new Set(errors.map(({ row }) => row));
  const rows: GridRow[] = [];
  let line = 1;
  for (const [index, raw] of data.entries()) {
    // Bars make a table in Markdown. A list this long is refused, so it need not be read well.
    const cells = (rows.length > 1000 ? raw : resplit(raw)).map((cell) =>
      delimiter === '|' ? plainText(cell.trim()) : cell.trim(),
    );
    if (cells.some(Boolean)) rows.push({ line, cells, broken: broken.has(index) });
    line += raw.join('').split('\n').length;
  }
  return rows;
}

/** How many fields a row names. One is enough only where it heads the names of a real table. */
function headerScore(cells: string[]): number {
  const known = new Set(cells.slice(0, MOST_COLUMNS).flatMap((cell) => headerOf(cell) ?? []));
  return known.size > 1 || (known.has('name') && filled(cells) > 1) ? known.size : 0;
}

function headsLists({ cells: all }: GridRow): boolean {
  const cells = all.filter((cell) => cell && headerOf(cell) !== 'copies');
  const headings = new Set(cells.flatMap((cell) => headingOf(cell) ?? []));
  return Boolean(headingOf(cells[0] ?? '')) && headings.size > 1 && !cells.some(countOf);
}

/** The columns in which most rows of a table pass a test. */
export function columnsOf(body: GridRow[], test: (cell: string) => unknown): number[] {
  const rows = body.filter(({ cells }) => filled(cells) > 1).slice(0, 100);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return [...Array(width).keys()].filter(
    (place) => rows.filter(({ cells }) => test(cells[place] ?? '')).length * 2 > rows.length,
  );
}

/** Typed names hold commas too, so cells with no header must show kinds or counts. */
function isTable(rows: GridRow[], delimiter: string): boolean {
  const wide = rows.filter(({ cells }) => filled(cells) > 1).length;
  if (wide * 2 < rows.length) return false;
  const [kind] = columnsOf(rows, kindOf);
  const named = columnsOf(rows, (cell) => cell && !countOf(cell)).some((place) => place !== kind);
  return (
    named && (delimiter === '\t' || kind !== undefined || (wide > 1 && columnsOf(rows, countOf).length > 0))
  );
}

/** A program writes as many cells in every row, and no space after the first separator. */
function isWrittenByProgram(rows: GridRow[], firstLine: string): boolean {
  const isEven = rows.every(({ cells }) => cells.length > 1 && cells.length === rows[0]!.cells.length);
  return rows.length > 1 && isEven && /[,;][^\s\d]/.test(firstLine);
}

/** Null for a list that is not a table. Lines end in `\n`. */
export function findGrid(text: string): Grid | null {
  // Titles and headings have no delimiter, and would mislead the guess. A header shows it best.
  const lines = text
    .split('\n')
    .filter((line) => DELIMITERS.some((delimiter) => line.includes(delimiter)))
    .slice(0, TITLE_ROWS);
  const sniffed = lines.flatMap((line) => sniff(line) ?? []);
  const [headed] = sniffed
    .filter(({ cells }) => headerScore(cells) > 0)
    .sort((a, b) => headerScore(b.cells) - headerScore(a.cells));
  const { delimiter } = headed ?? sniff(lines.join('\n')) ?? sniffed[0] ?? {};
  if (!delimiter) return null;

  const rows = split(text, delimiter);
  const top = rows.slice(0, TITLE_ROWS);
  const under = (at: number, sideBySide: boolean): Grid => ({
    above: rows.slice(0, at),
    header: rows[at],
    body: rows.slice(at + 1),
    sideBySide,
  });
  const scores = top.map(({ cells }) => headerScore(cells));
  const best = Math.max(0, ...scores);
  const at = scores.indexOf(best);
  if (best > 1 || (best === 1 && filled(rows[at + 1]?.cells ?? []) > 1)) return under(at, false);
  const first = top.findIndex(({ cells }) => cells.some((cell) => kindOf(headingOf(cell) ?? '')));
  if (first >= 0 && headsLists(rows[first]!) && rows[first + 1]?.cells.length !== 1)
    return under(first, true);
  const headless = { above: [], body: rows, sideBySide: false };
  if (isTable(rows, delimiter)) return headless;
  return isWrittenByProgram(rows, lines[0]!) ? { ...headless, unsure: true } : null;
}
