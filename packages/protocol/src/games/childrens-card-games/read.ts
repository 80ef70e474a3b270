import { FILE_LIMITS, mustBeWithin, reject, utf8Decoder } from '../../files/faults';
import { findGrid } from './grid';
import type { DeckList, Role } from './rows';
import { readTable } from './table';
import { readTyped } from './typed';

/** Around a list that was copied from a chat. */
const FENCE = /^(?:```|~~~)\w*(\n[^]*\n)(?:```|~~~)\s*$/;

function isYdk(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  const rest = lines.filter((line) => line && !/^[#!]/.test(line));
  const marked = lines.includes('#main');
  const numbers = rest.every((line) => (marked ? /^\d+( |$)/ : /^\d{5,10}$/).test(line));
  return text.startsWith('ydke://') || (numbers && (marked || rest.length > 0));
}

/**
 * Reads pasted cells, CSV, TSV or a typed list. `roles` says what each column holds, in place of the reader's guess.
 * It throws a `BadFile` where no preview could help.
 */
export function readDeckList(source: string, roles?: Role[]): DeckList {
  mustBeWithin(source.length, FILE_LIMITS.deckBytes);
  const text = source
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(FENCE, '$1');
  if (isYdk(text)) reject({ code: 'file_is_ydk' });
  if (/^\s*\{\s*"/.test(text))
    reject({ code: text.includes('"plot-armor-character"') ? 'file_is_character' : 'file_foreign' });
  const grid = findGrid(text);
  const list = grid
    ? readTable(grid, roles)
    : readTyped(text.split('\n').map((each, index) => ({ line: index + 1, text: each })));
  // A choice of columns never fails, so that the person can always choose again.
  if (roles) return list;
  if (list.rows.length === 0) reject({ code: 'file_empty' });
  if (list.rows.length + list.skipped.length > FILE_LIMITS.deckRows)
    reject({ code: 'file_too_long', most: FILE_LIMITS.deckRows });
  return list;
}

/** The text of a chosen file, for `readDeckList`. */
export async function readDeckFile(file: File): Promise<string> {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(file.name)) reject({ code: 'file_is_workbook' });
  mustBeWithin(file.size, FILE_LIMITS.deckBytes);
  return utf8Decoder()(new Uint8Array(await file.arrayBuffer()));
}
