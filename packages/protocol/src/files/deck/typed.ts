import { cardKey, type CardKind, MOST_COPIES } from '@plot-armor/referee';
import { type DeckList, type DeckRow, emptyList } from './rows';
import { countOf, headingOf, kindOf } from './words';

const COUNT = '(?<count>[0-9０-９]{1,4})';
const pattern = (source: string): RegExp => new RegExp(source.replaceAll('#', COUNT), 'u');

/**
 * Tried in order. A marked count is one for sure. A likely one is a count unless something speaks against it, and
 * a possible one is always asked about.
 */
const FORMS = [
  [
    'marked',
    pattern('^#(?:\\s*[×✕*＊]\\s*|\\s*[xXｘＸ]\\s+|[xｘ](?![a-z])|[XＸ](?=\\p{sc=Han}))(?<name>.+)$'),
  ],
  ['marked', pattern('^#\\s*(?:[張张枚]|copies of|copy of)\\s*(?<name>.+)$')],
  ['marked', pattern('^[x×ｘ]\\s*#\\s+(?<name>.+)$')],
  ['marked', pattern('^(?<name>.+?)(?:\\s*[×✕*＊ｘ]|\\s+x|(?<=\\p{sc=Han})[xXＸ])\\s*#$')],
  ['marked', pattern('^(?<name>.+?)(?:\\s+|(?<=\\p{sc=Han}))#\\s*(?:[x×張张枚]|copies)$')],
  ['marked', pattern('^(?<name>.+?)\\s*[(（]\\s*[x×]\\s*#\\s*[)）]$')],
  ['likely', pattern('^#\\s+(?<name>.+)$')],
  ['likely', pattern('^(?<name>.+?)\\s+[XＸ]\\s*#$')],
  ['likely', pattern('^(?<name>.+?)\\s*[(（]#[)）]$')],
  ['possible', pattern('^#(?<name>\\p{sc=Han}.*)$')],
  ['possible', pattern('^(?<name>.+?)(?:[\\s,:-]+|(?<=\\p{sc=Han}))(?<count>[1-4１-４])$')],
] as const;

const BULLET = /^([-*+]\s+|[•·‧・◆●]\s*|\d{1,2}([.)]\s+|、))/;
const KIND_NOTE = /^(?<name>.+?)\s*[(（[【](?<kind>[^()[\]]+)[)）\]】]$/;
const KIND_LABEL = /^[[【]?(?<kind>[^:：\]】]+)[:：\]】]\s*(?<name>.+)$/;
/** No name is this long, and the patterns above are slow on lines that are. */
const LONGEST_LINE = 300;

interface Typed {
  row: DeckRow;
  counted?: { sureness: (typeof FORMS)[number][0]; name: string; copies: string };
}

function withoutKind(text: string): { name: string; kind: CardKind | null } {
  for (const form of [KIND_NOTE, KIND_LABEL]) {
    const { name = '', kind: word = '' } = form.exec(text)?.groups ?? {};
    const kind = kindOf(word);
    if (kind) return { name, kind };
  }
  return { name: text, kind: null };
}

function readLine(text: string, line: number, section: CardKind | null): Typed {
  const row: DeckRow = { line, name: text, kind: section, copies: '1', text: '', trigger: '' };
  if (text.length > LONGEST_LINE) return { row };
  const outer = withoutKind(text.replace(BULLET, ''));
  Object.assign(row, { name: outer.name, kind: outer.kind ?? section });
  for (const [sureness, form] of FORMS) {
    const { name, count = '' } = form.exec(row.name)?.groups ?? {};
    if (!name) continue;
    const inner = withoutKind(name.trim());
    row.kind = inner.kind ?? row.kind;
    return { row, counted: { sureness, name: inner.name, copies: countOf(count)! } };
  }
  return { row };
}

/** "3 Wishes" is three cards in a list that counts its cards, and may be one card in a list that does not. */
function settle({ row, counted }: Typed, listCounts: boolean): DeckRow {
  if (!counted) return row;
  const { sureness, name, copies } = counted;
  const legal = Number(copies) >= 1 && Number(copies) <= MOST_COPIES;
  if (sureness === 'marked' || (sureness === 'likely' && legal && listCounts))
    return { ...row, name, copies };
  return { ...row, doubt: { about: 'count', name, copies } };
}

/** A name on several lines is one card. A doubtful one on several lines is asked about once. */
function merge(rows: DeckRow[]): DeckRow[] {
  const cards = new Map<string, DeckRow>();
  const sum = (a: string, b: string): string => String(Number(a) + Number(b));
  for (const row of rows) {
    const key = `${row.kind} ${Boolean(row.doubt)} ${cardKey(row.name)}`;
    const first = cards.get(key);
    if (!first) cards.set(key, row);
    else first.copies = sum(first.copies, row.copies);
    if (first?.doubt?.about === 'count' && row.doubt?.about === 'count')
      first.doubt.copies = sum(first.doubt.copies, row.doubt.copies);
  }
  return [...cards.values()];
}

/** One column saved as CSV quotes the names that have a comma or a quote in them. */
function unquote(text: string): string {
  const inner = /^"(.*[,;"].*)"$/.exec(text.slice(0, LONGEST_LINE))?.[1];
  return inner && !inner.replaceAll('""', '').includes('"') ? inner.replaceAll('""', '"') : text;
}

/** Cards from a list as people type it, one to a line, under headings that give their kind. */
export function readTyped(source: string): DeckList {
  const list = emptyList();
  const typed: Typed[] = [];
  let section: CardKind | null = null;
  let headed = false;
  for (const [index, raw] of source.split('\n').entries()) {
    const [text, line] = [unquote(raw.trim()), index + 1];
    if (!/[^\s\p{Cf},;=_*-]/u.test(text)) continue;
    // "2x Traps" is a card, and "12 Traps" a heading.
    const heading = /^\d+\s*[x×]/i.test(text) ? null : headingOf(text);
    if (heading === 'total' || (!heading && /^(#+\s|\/\/)/.test(text))) list.skipped.push({ line, text });
    else if (heading && heading !== 'section') {
      const title = !headed && typed.length === 1 && !typed[0]!.counted && !typed[0]!.row.kind && typed.pop();
      if (title) list.skipped.push({ line: title.row.line, text: title.row.name });
      [section, headed] = [heading, true];
    } else if (heading || /[:：]$/.test(text)) {
      section = null;
      list.skipped.push({ line, text });
    } else typed.push(readLine(text, line, section));
  }
  const counts = typed.filter(({ counted }) => counted && counted.sureness !== 'possible').length;
  list.rows = merge(typed.map((each) => settle(each, counts > 1 || counts === typed.length)));
  list.skipped.sort((a, b) => a.line - b.line);
  return list;
}
