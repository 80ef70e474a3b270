import type { CardKind } from '@plot-armor/referee';
import { reject } from '../../files/faults';
import { unguard } from './csv';
import type { Grid, GridRow } from './grid';
import { layoutOf } from './layout';
import { type DeckList, type DeckRow, emptyList, type Role } from './rows';
import { type Line, readNames, readTyped } from './typed';
import { type Column, countOf, headingOf, mainKindOf } from './words';

const joined = (cells: string[]): string => cells.filter(Boolean).join(' · ');

/** Cards from the cells of a spreadsheet. Each row stays a card of its own, so an export comes back as it was. */
function readRows({ above, header, body }: Grid, roles: Role[]): DeckList {
  const list = { ...emptyList(), headless: !header };
  const skip = ({ line, cells }: GridRow): void => void list.skipped.push({ line, text: joined(cells) });
  const width = header ? header.cells.findLastIndex(Boolean) + 1 : Infinity;
  list.ignoredColumns = header?.cells.filter((cell, place) => cell && !roles[place]) ?? [];
  above.forEach(skip);

  const uncounted = new Set<DeckRow>();
  let section: CardKind | null = null;
  for (const gridRow of body) {
    const { line, cells, broken } = gridRow;
    if (broken) reject({ code: 'file_open_quote', line });
    const cell = (column: Column): string => unguard(cells[roles.indexOf(column)] ?? '');
    const kind = mainKindOf(cell('kind'));
    const words = cells.filter((each) => each && countOf(each) === null);
    const isCard = kind && (cell('name') || cell('copies'));
    const heading = words.length === 1 && !isCard ? headingOf(words[0]!) : null;
    const isRule = cells.every((each) => /^:?-*:?$/.test(each));
    if (heading && heading !== 'total') section = heading === 'section' ? null : heading;
    if (heading || isRule || words.length + cell('name').length === 0) skip(gridRow);
    else if (joined(cells) === joined(header?.cells ?? [])) skip(gridRow);
    else {
      const row: DeckRow = {
        line,
        // A cell may wrap a name over two lines.
        name: cell('name')
          .split('\n')
          .map((part) => part.trim())
          .join(' '),
        kind: cell('kind') ? kind : section,
        copies: countOf(cell('copies') || '1') ?? cell('copies'),
        text: cell('text'),
        trigger: cell('trigger'),
      };
      if (cell('kind') && !kind) row.strangeKind = cell('kind');
      const extra = joined(cells.slice(width));
      if (extra) row.doubt = { about: 'cells', extra };
      if (!cell('copies')) uncounted.add(row);
      list.rows.push(row);
    }
  }
  readNames([...uncounted], roles.includes('copies'));
  return list;
}

/** Each column under a heading is a typed list, and may have its counts in the column beside it. */
function readColumns({ above, header, body }: Grid, roles: Role[]): DeckList {
  const { cells: headings = [], line: top = 1 } = header ?? {};
  const places = [...roles.keys()].filter((place) => roles[place] === 'list');
  const side = roles[places[0]! - 1] === 'copies' ? -1 : 1;
  const lists = new Map<number, Line[]>(
    places.map((place) => [place, [{ line: top, text: `${headings[place] ?? ''}:` }]]),
  );
  const skipped = above.map(({ line, cells }) => ({ line, text: joined(cells) }));
  for (const { line, cells, broken } of body) {
    if (broken) reject({ code: 'file_open_quote', line });
    const left = [...cells];
    for (const [place, cell] of cells.entries()) {
      const lines = lists.get(place);
      if (!lines || !cell) continue;
      const name = unguard(cell).split(/\s+/).join(' ');
      const beside = (roles[place + side] === 'copies' && !headingOf(name) && cells[place + side]) || '';
      const copies = countOf(beside);
      lines.push({ line, text: copies ? `${copies}x ${name}` : name, strangeCount: copies ? '' : beside });
      left[place] = '';
      if (beside) left[place + side] = '';
    }
    if (joined(left)) skipped.push({ line, text: joined(left) });
  }
  const list = readTyped([...lists.values()].flat());
  return { ...list, skipped: [...skipped, ...list.skipped].sort((a, b) => a.line - b.line) };
}

export function readTable(grid: Grid, chosen?: Role[]): DeckList {
  const layout = layoutOf(grid, chosen);
  const roles = layout.columns.map(({ role }) => role);
  return { ...(grid.sideBySide ? readColumns : readRows)(grid, roles), layout };
}
