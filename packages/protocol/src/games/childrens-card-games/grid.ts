import Papa from 'papaparse';
import { reject } from '../../files/faults';
import { type Column, columns, countOf, headerOf, headingOf, kindOf } from './words';

export interface GridRow {
  line: number;
  cells: string[];
  /** A quoted cell starts in this row and never ends properly. */
  broken: boolean;
  /** Its separators are of the other width. */
  stray: boolean;
}

export type Places = Partial<Record<Column, number>>;

/** Rows of cells, and which cell holds what. */
export interface Grid {
  above: GridRow[];
  header?: GridRow;
  body: GridRow[];
  /** Null where each column is a list of its own, under a heading such as "Monsters". */
  places: Places | null;
}

const SEPARATORS = ['\t', ',', ';', '|', '，', '；', '｜'];
/** Someone who types in two languages switches between these. */
const OTHER_WIDTH: Record<string, string> = { ',': '，', '，': ',', ';': '；', '；': ';' };
const TITLE_ROWS = 30;

const filled = ({ cells }: GridRow): number => cells.filter(Boolean).length;

function cellsOf(raw: string[], delimiter: string): string[] {
  const other = raw.length === 1 && OTHER_WIDTH[delimiter];
  const parts = other ? raw.flatMap((cell) => cell.split(other)) : [];
  return (parts.some((part) => kindOf(part) ?? countOf(part)) ? parts : raw).map((cell) => cell.trim());
}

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
    const cells = cellsOf(raw, delimiter);
    if (cells.some(Boolean))
      rows.push({ line, cells, broken: broken.has(index), stray: cells.length > raw.length });
    line += raw.join('').split('\n').length;
  }
  return rows;
}

function placesByHeader({ cells, line }: GridRow): Places {
  const headers = cells.map(headerOf);
  const places: Places = {};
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
function placesByContent(body: GridRow[], sure: boolean): Places | null {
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

/** Where a row such as "Monsters, Spells, Traps" heads lists that stand side by side, or else -1. */
function headingsAt(rows: GridRow[]): number {
  const at = rows
    .slice(0, TITLE_ROWS)
    .findIndex(({ cells }) => cells.some((cell) => kindOf(headingOf(cell) ?? '')));
  const cells = rows[at]?.cells.filter((cell) => cell && headerOf(cell)?.column !== 'copies') ?? [];
  const headed =
    headingOf(cells[0] ?? '') && new Set(cells.flatMap((cell) => headingOf(cell) ?? [])).size > 1;
  return headed && !cells.some(countOf) && (rows[at + 1]?.cells.length ?? 0) > 1 ? at : -1;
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
  for (const { rows } of tables) {
    const at = headingsAt(rows);
    if (at >= 0)
      return { above: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1), places: null };
  }
  const strays = (rows: GridRow[]): number => rows.filter(({ stray }) => stray).length;
  for (const { separator, rows } of tables.sort((a, b) => strays(a.rows) - strays(b.rows))) {
    const wide = rows.filter((row) => filled(row) > 1).length;
    const places = wide * 2 >= rows.length && wide > 0 && placesByContent(rows, separator === '\t');
    if (places) return { above: [], body: rows, places };
  }
  return null;
}
