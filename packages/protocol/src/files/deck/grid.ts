import Papa from 'papaparse';
import { reject } from '../faults';
import { type Column, columns, countOf, headerOf, kindOf } from './words';

export interface GridRow {
  line: number;
  cells: string[];
  /** A quoted cell starts in this row and never ends properly. */
  broken: boolean;
}

/** Rows of cells, and which cell holds what. */
export interface Grid {
  above: GridRow[];
  header?: GridRow;
  body: GridRow[];
  places: Partial<Record<Column, number>>;
}

const SEPARATORS = ['\t', ',', ';', '|'];
const TITLE_ROWS = 30;

const filled = ({ cells }: GridRow): number => cells.filter(Boolean).length;

/** The rows that hold anything. */
function split(source: string, delimiter: string): GridRow[] {
  // People type a space after a comma, also before a quoted cell.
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
    const cells = raw.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells, broken: broken.has(index) });
    line += raw.join('').split('\n').length;
  }
  return rows;
}

function placesByHeader({ cells, line }: GridRow): Grid['places'] {
  const headers = cells.map(headerOf);
  const places: Grid['places'] = {};
  for (const column of columns) {
    const [best, second] = headers
      .flatMap((header, place) => (header?.column === column ? [{ place, rank: header.rank }] : []))
      .sort((a, b) => a.rank - b.rank);
    if (best && best.rank === second?.rank)
      reject({ code: 'file_two_columns', line, header: cells[best.place]! });
    if (best) places[column] = best.place;
  }
  return places.name === undefined ? reject({ code: 'file_no_name_column', line }) : places;
}

/** How much a row looks like a header. One known word is enough only where it heads the names of a real table. */
function headerScore(row: GridRow, next: GridRow | undefined): number {
  const known = new Set(row.cells.slice(0, 100).flatMap((cell) => headerOf(cell)?.column ?? []));
  if (known.size > 1) return known.size;
  return known.has('name') && filled(row) > 1 && next && filled(next) > 1 ? 1 : 0;
}

/** Without a header, the kinds and the copies are known by their look, and the rest come in their usual order. */
function placesByContent(body: GridRow[], sure: boolean): Grid['places'] | null {
  const rows = body.filter((row) => filled(row) > 1).slice(0, 100);
  const all = [...Array(Math.min(20, Math.max(0, ...rows.map(({ cells }) => cells.length)))).keys()];
  const mostly = (test: (cell: string) => unknown) => (place: number) =>
    rows.filter(({ cells }) => test(cells[place] ?? '')).length * 2 > rows.length;
  const kind = all.find(mostly(kindOf));
  const counts = all.filter(mostly(countOf));
  const copies = counts.find(mostly((cell) => Number(countOf(cell)) < 10)) ?? counts[0];
  if (!sure && kind === undefined && (copies === undefined || rows.length < 2)) return null;
  const [name, text, trigger] = all.filter(
    (place) => place !== kind && !counts.includes(place) && rows.some(({ cells }) => cells[place]),
  );
  return name === undefined ? null : { name, kind, copies, text, trigger };
}

/** Null for a list that is not a table. Lines end in `\n`. */
export function findGrid(text: string): Grid | null {
  const tables = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => ({
    separator,
    rows: split(text, separator),
  }));
  const [best] = tables
    .flatMap(({ rows }) =>
      rows.slice(0, TITLE_ROWS).map((row, at) => ({ rows, at, score: headerScore(row, rows[at + 1]) })),
    )
    .sort((a, b) => b.score - a.score);
  if (best && best.score > 0) {
    const { rows, at } = best;
    const header = rows[at]!;
    return { above: rows.slice(0, at), header, body: rows.slice(at + 1), places: placesByHeader(header) };
  }
  for (const { separator, rows } of tables) {
    const wide = rows.filter((row) => filled(row) > 1).length;
    const places = wide * 2 >= rows.length && wide > 0 && placesByContent(rows, separator === '\t');
    if (places) return { above: [], body: rows, places };
  }
  return null;
}
