import { columnsOf, type Grid, MOST_COLUMNS } from './grid';
import type { Layout, Role } from './rows';
import {
  type Column,
  columns,
  countOf,
  headerOf,
  headingOf,
  isWear,
  kindOf,
  mainKindOf,
  mayHeadWear,
} from './words';

/** For each field, the columns that may hold it. The first is taken, and a second raises a question. */
type Candidates = Record<Column, number[]>;
type Guess = Pick<Layout, 'question'> & { roles: Role[] };

const SAMPLES = 3;

const cellsAt = ({ body }: Grid, place: number): string[] => body.flatMap(({ cells }) => cells[place] || []);

function numbersTheRows(grid: Grid, place: number): boolean {
  const numbers = cellsAt(grid, place).flatMap((cell) => countOf(cell) ?? []);
  return numbers.every((number, index) => Number(number) === index + 1);
}

function byContent(grid: Grid, places: number[]): Candidates {
  // Names such as "Bear Trap" have a kind's word too, and they usually come first.
  const [firstWords] = columnsOf(grid.body, (cell) => cell && !countOf(cell));
  const kind = [
    ...columnsOf(grid.body, kindOf),
    ...columnsOf(grid.body, mainKindOf).filter((place) => place !== firstWords),
  ].slice(0, 1);
  const numbers = columnsOf(grid.body, (cell) => countOf(cell) ?? /^\d+[.)]$/.test(cell));
  const small = columnsOf(grid.body, (cell) => Number(countOf(cell) ?? NaN) < 10);
  const copies = small.sort((a, b) => Number(numbersTheRows(grid, a)) - Number(numbersTheRows(grid, b)));
  const [name = [], text = [], trigger = []] = places
    .filter((place) => ![...kind, ...numbers].includes(place) && cellsAt(grid, place).length > 0)
    .map((place) => [place]);
  return { name, kind, copies, text, trigger };
}

function guessFields(grid: Grid, places: number[]): Guess {
  const seen = byContent(grid, places);
  const wear = grid.header?.cells.findIndex(mayHeadWear) ?? -1;
  const holdsWear = cellsAt(grid, wear).some(isWear);
  const headed = grid.header?.cells.map((cell, place) =>
    holdsWear && place === wear ? undefined : headerOf(cell),
  );
  const candidates = (column: Column): number[] =>
    headed ? places.filter((place) => headed[place] === column) : seen[column];
  const roles = places.map((place) => columns.find((column) => candidates(column)[0] === place) ?? null);

  const [counts] = seen.copies;
  const copiesInDoubt = headed
    ? !roles.includes('copies') && seen.copies.some((place) => !roles[place])
    : counts !== undefined && grid.body.length > 1 && numbersTheRows(grid, counts);
  if (!roles.includes('name') || grid.unsure) return { roles, question: 'name' };
  if (copiesInDoubt) return { roles, question: 'copies' };
  const twice = columns.find((column) => candidates(column).length > 1);
  const triggerInDoubt = cellsAt(grid, wear).length > 0 && [-1, wear].includes(roles.indexOf('trigger'));
  return { roles, question: twice ?? (triggerInDoubt ? 'trigger' : undefined) };
}

function guessLists(grid: Grid, places: number[]): Guess {
  const roleAt = (place: number): Role => {
    if (headingOf(grid.header?.cells[place] ?? '')) return 'list';
    const counts =
      headerOf(grid.header?.cells[place] ?? '') === 'copies' || cellsAt(grid, place).some(countOf);
    return counts ? 'copies' : null;
  };
  return { roles: places.map(roleAt) };
}

/** What each column holds: as the person chose, or else as its header or its cells suggest. */
export function layoutOf(grid: Grid, chosen?: Role[]): Layout {
  const { header, body, sideBySide } = grid;
  const width = [header ?? [], body]
    .flat()
    .reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const places = [...Array(Math.min(width, MOST_COLUMNS)).keys()];
  const guess = sideBySide ? guessLists : guessFields;
  const { roles, question }: Guess = chosen ? { roles: chosen } : guess(grid, places);
  const columns = places.map((place) => ({
    header: header?.cells[place] ?? '',
    samples: cellsAt(grid, place).slice(0, SAMPLES),
    role: roles[place] ?? null,
  }));
  return { columns, sideBySide, question: sideBySide || roles.includes('name') ? question : 'name' };
}
