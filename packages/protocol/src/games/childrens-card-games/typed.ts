import { cardKey, type CardKind, MOST_COPIES } from '@plot-armor/referee';
import Papa from 'papaparse';
import { FILE_LIMITS, reject } from '../../files/faults';
import { LONGEST_LINE, nameDoubt, plainText, splitText } from './names';
import { type DeckList, type DeckRow, emptyList } from './rows';
import { countOf, headerOf, headingOf, kindOf, longHeadingKind, namesSeveralKinds } from './words';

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
type Form = (typeof FORMS)[number];

const BULLET = /^([-*+>]\s+(\[[ x]\]\s+)?|[•·‧・◆●]\s*|\d{1,2}([.)]\s+|、))/;
const KIND_NOTE = /^(?<name>.+?)\s*[(（[【](?<kind>[^()[\]]+)[)）\]】]$/;
const KIND_LABEL = /^[[【]?(?<kind>[^:：\]】]+)[:：\]】]\s*(?<name>.+)$/;
const KIND_TAIL = /^(?<name>.+?)(?:\s*[,，;；|\t]|\s+[-–—]\s)\s*(?<kind>[^,，;；|\t]+)$/;
/** Deck builders write a card's set, its number there, its finish and their own tags: "2 Owl (ABC) 31 *F* [Ramp]". */
const PRINTING =
  /(?<=^\d+x?\s.+)\s[([](?:[A-Z\d]{2,6}|[a-z\d]{3,4})[)\]]\s+(?:[A-Z\d]+-|[A-Z]*)\d+[a-z★]?(\s[A-Z])?(\s\[[^\]]+\])?(\s\^.+\^)?$/;
/** Others put the set and the number first: "2 [ABC:31] Owl". */
const LEADING_PRINTING = /(?<=^\d+x?\s)\[[A-Z\d]{2,6}[:#]\d+[a-z]?\]\s+/;
const FIELD_LABEL = /^(?<label>[^:：]{1,30})[:：]\s*(?<value>.+)$/;
/** What is left of "Owl - x3" or "3x - Owl" around the name. */
const BESIDE_COUNT = /^[-–—:：]\s+(?=\S)|(?<=\S)(\s+[-–—]|\s*[,，:：])$/;
const COUNT_OF_ONE = /^(?:[-*•]\s+)?[1１]\s*[x×ｘ\s張张]|[x×ｘ]\s?[1１]$/i;
const COMMA = /[;，；、]|,(?!\d{3})/;

export interface Line {
  line: number;
  text: string;
  /** What stood beside it for the copies, where that is no count. */
  strangeCount?: string;
}

interface Typed {
  row: DeckRow;
  counted?: { form: Form; leads: boolean; name: string; copies: string };
}

interface CardLine extends Line {
  indent: number;
  startsSection: boolean;
  cards: Typed[];
}

const bareLine = (text: string): string =>
  text.replace(BULLET, '').replace(PRINTING, '').replace(LEADING_PRINTING, '');
const isMarked = ({ counted }: Typed): boolean => counted?.form[0] === 'marked';
const isCounted = ({ counted }: Typed): boolean => counted !== undefined && counted.form[0] !== 'possible';
const joinLines = (...lines: string[]): string => [...new Set(lines)].filter(Boolean).join('\n');

function withoutKind(
  text: string,
  section: CardKind | null,
  forms = [KIND_NOTE, KIND_LABEL, KIND_TAIL],
): Pick<DeckRow, 'name' | 'kind'> {
  for (const form of forms) {
    const { name = '', kind: word = '' } = form.exec(text)?.groups ?? {};
    if (kindOf(word) || namesSeveralKinds(word)) return { name, kind: kindOf(word) };
  }
  return { name: text, kind: section };
}

function readCount(row: DeckRow): Typed {
  for (const form of FORMS) {
    const { name, count = '' } = form[1].exec(row.name)?.groups ?? {};
    if (!name) continue;
    const { kind, name: inner } = withoutKind(name.trim().replace(BESIDE_COUNT, ''), row.kind);
    const counted = { form, leads: !row.name.startsWith(name), name: inner, copies: countOf(count)! };
    return { row: { ...row, kind }, counted };
  }
  return { row };
}

function readLine({ text, line, strangeCount }: Line, section: CardKind | null): Typed[] {
  const row: DeckRow = {
    line,
    name: text,
    kind: section,
    copies: strangeCount || '1',
    text: '',
    trigger: '',
  };
  if (text.length > LONGEST_LINE) return [{ row }];
  let plain = bareLine(text);
  // "SB: 2 Heron" is in a section of its own, as under a heading "Side deck".
  const { label: part = '', value = '' } = FIELD_LABEL.exec(plain)?.groups ?? {};
  if (headingOf(part) === 'section' && !namesSeveralKinds(part)) [plain, section] = [bareLine(value), null];
  Object.assign(row, withoutKind(plain, section));

  // In "Owl x3 - flies at night" the count shows where the name ends.
  const split = splitText(row.name);
  const head = split && readCount({ ...row, ...split });
  const card = head && isMarked(head) && !head.counted?.leads ? head : readCount(row);

  const label = withoutKind(plain, section, [KIND_LABEL]);
  const names = label.name.split(COMMA).flatMap((part) => part.trim() || []);
  const parts = names.map((name) => readCount({ ...row, ...withoutKind(name, label.kind) }));
  if (parts.length < 2) return [card];
  if (parts.every((part) => isMarked(part) && part.counted?.leads === parts[0]?.counted?.leads)) return parts;
  if (!split && label.name !== plain) card.row.doubt = { about: 'several' };
  return [card];
}

/** A line indented under a counted card is its text. Under a card with no count, which may be a heading, it is asked about. */
function attachTexts(lines: CardLine[]): Typed[] {
  const cardIndents = new Set(lines.filter(({ cards }) => cards.some(isMarked)).map(({ indent }) => indent));
  let above: CardLine | undefined;
  return lines.flatMap((each) => {
    const { text, indent, cards, startsSection } = each;
    const plain = text.replace(BULLET, '');
    const { label = '', value = '' } = FIELD_LABEL.exec(plain)?.groups ?? {};
    const column = headerOf(label);
    const field = column === 'text' || column === 'trigger' ? column : undefined;
    const indented = above && indent > above.indent && (field || !cardIndents.has(indent));
    const owner = startsSection ? undefined : above?.cards.at(-1);
    if (!owner || !(indented || field)) above = each;
    else if (indented && isCounted(owner) && (field || !cards.some(isCounted))) {
      owner.row[field ?? 'text'] = joinLines(owner.row[field ?? 'text'], field ? value : plain);
      return [];
    } else for (const { row } of cards) row.doubt = { about: 'above' };
    return cards;
  });
}

/** "3 Wishes" and "Mega Man X2" are counted in a list that counts its cards that way, and may be names in another. */
function trustedForms(all: Typed[]): Set<Form> {
  const counts = all.filter(isCounted).flatMap(({ counted }) => counted ?? []);
  const leading = counts.filter(({ leads }) => leads).length;
  const uniform = counts.length > 1 && counts.every(({ form }) => form === counts[0]?.form);
  const trusted = counts.filter(({ leads }) => all.length === 1 || uniform || (leads && leading > 1));
  return new Set(trusted.map(({ form }) => form));
}

function settleCount({ row, counted }: Typed, trusted: Set<Form>): DeckRow {
  if (!counted) return row;
  const { form, name, copies } = counted;
  const legal = Number(copies) >= 1 && Number(copies) <= MOST_COPIES;
  const sure = form[0] === 'marked' || (legal && trusted.has(form));
  return sure ? { ...row, name, copies } : { doubt: { about: 'count', name, copies }, ...row };
}

function settle(typed: Typed, trusted: Set<Form>): DeckRow {
  const row = settleCount(typed, trusted);
  const doubt = row.doubt ?? nameDoubt(row.name);
  return doubt ? { ...row, doubt } : row;
}

/** A name on several lines is one card. A doubtful one on several lines is asked about once. */
function merge(rows: DeckRow[]): DeckRow[] {
  const cards = new Map<string, DeckRow>();
  const sum = (a: string, b: string): string => String(Number(a) + Number(b));
  for (const row of rows) {
    const key = `${row.kind} ${row.doubt?.about} ${cardKey(row.name)}`;
    const first = cards.get(key);
    if (!first) cards.set(key, row);
    else {
      first.copies = sum(first.copies, row.copies);
      first.text = joinLines(first.text, row.text);
      first.trigger = joinLines(first.trigger, row.trigger);
    }
    if (first?.doubt?.about === 'count' && row.doubt?.about === 'count')
      first.doubt.copies = sum(first.doubt.copies, row.doubt.copies);
  }
  return [...cards.values()];
}

/**
 * Takes the counts out of the names in a table's rows, in place. Beside a column of copies, even an empty cell says
 * that a bare number is part of the name.
 */
export function readNames(rows: DeckRow[], hasCopies: boolean): void {
  const short = rows.filter(({ name }) => name.length <= LONGEST_LINE);
  const typed = short.map((row) => readCount({ ...row, name: bareLine(plainText(row.name)) }));
  const trusted = trustedForms(typed);
  for (const [index, each] of typed.entries())
    if (!hasCopies || isMarked(each)) Object.assign(short[index]!, settleCount(each, trusted));
}

/** One column saved as CSV quotes the names that have a comma or a quote in them. */
function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t' });
  return errors.length === 0 && data[0]?.length === 1 ? data[0][0]!.trim() : text;
}

function countsItsCards(text = ''): boolean {
  const cards = readLine({ line: 0, text: plainText(text.trim()) }, null);
  return cards.some((card) => isMarked(card) || (isCounted(card) && card.counted?.leads));
}

/**
 * What a line in words that we do not know does to the cards under it. "Ritual Spells" is a heading where its form or
 * the count under it says so. It may also be a card's name, and so may "Lands" in a list that counts even single cards.
 */
function unknownHeading(
  text: string,
  next: string | undefined,
  countsSingles: boolean,
): CardKind | 'maybe' | null {
  if (!next || headingOf(next) || countsItsCards(text)) return null;
  const kind = longHeadingKind(text);
  if (kind && /^#|[:：]$/.test(text)) return kind;
  if (kind && countsSingles && countsItsCards(next)) return kind;
  // A Chinese name has no plural to tell it from a heading.
  return (kind && /[a-z]/i.test(text)) || (countsSingles && countsItsCards(next)) ? 'maybe' : null;
}

/** Cards from a list as people type it, one to a line, under headings that give their kind. */
export function readTyped(lines: Line[]): DeckList {
  const list = emptyList();
  const cardLines: CardLine[] = [];
  let section: CardKind | null = null;
  let headed = false;
  let startsSection = true;
  const written = lines.filter(({ text }) => /[^\s\p{Cf},;="_*-]/u.test(text));
  const countsSingles = written.some(({ text }) => COUNT_OF_ONE.test(text.slice(0, LONGEST_LINE).trim()));
  for (const [index, { text: raw, line, strangeCount }] of written.entries()) {
    const text = plainText(unquote(raw.trim()));
    // Refuses quickly, while leaving room for a line for each copy.
    if (cardLines.length + list.skipped.length > FILE_LIMITS.deckRows * MOST_COPIES)
      reject({ code: 'file_too_long', most: FILE_LIMITS.deckRows });
    // "2x Traps" is a card, and "12 Traps" a heading.
    const known = /^\d+\s*[x×]/i.test(text) ? null : headingOf(text);
    const guess =
      known || strangeCount || /^\s/.test(raw)
        ? null
        : unknownHeading(text, written[index + 1]?.text, countsSingles);
    const heading = known ?? (guess === 'maybe' ? null : guess);
    if (heading === 'total' || (!heading && /^(#+\s|\/\/|(- )?~~)/.test(text)))
      list.skipped.push({ line, text });
    else if (heading && heading !== 'section') {
      const first = !headed && cardLines.length === 1 && cardLines[0]?.cards[0];
      if (first && !first.counted && !first.row.kind) {
        list.skipped.push({ line: first.row.line, text: first.row.name });
        cardLines.pop();
      }
      [section, headed, startsSection] = [heading, true, true];
    } else if (heading || /[:：]$/.test(text)) {
      [section, startsSection] = [null, true];
      list.skipped.push({ line, text });
    } else {
      const cards = readLine({ text, line, strangeCount }, section);
      cardLines.push({ line, text, indent: raw.search(/\S/), startsSection, cards });
      startsSection = false;
      if (guess === 'maybe' && section && cards[0]?.row.kind === section) {
        cards[0].row.doubt ??= { about: 'heading' };
        section = null;
      }
    }
  }
  const typed = attachTexts(cardLines);
  const trusted = trustedForms(typed);
  list.rows = merge(typed.map((each) => settle(each, trusted)));
  list.skipped.sort((a, b) => a.line - b.line);
  return list;
}
