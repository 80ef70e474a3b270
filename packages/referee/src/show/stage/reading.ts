// What is said on the stage, and how long it takes to read. The dialogue box and the autopilot share these answers.
import { optional } from '../../engine/records';
import type { TableEvent } from '../../events';
import { isDialogue } from '../../table/chat/lines';
import type { Dialogue } from './evolve';

/** How much a page of the dialogue box holds, in Latin letters. That is three rows on a phone. */
export const PAGE_WIDTH = 140;
const LINE_BREAK_WIDTH = 45;
const GLANCE_MS = 1200;
const MS_PER_LETTER = 45;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uff60]/gu;

/** The words that an event says in public: speech, narration, or the description of a move. */
export function lineOf(event: TableEvent): Dialogue | undefined {
  const { seq } = event;
  if (event.struck) return undefined;
  if (event.type === 'chat.sent' && isDialogue(event))
    return {
      seq,
      characterId: event.as ?? null,
      text: event.text,
      ...optional('expression', event.expression),
    };
  if ('narration' in event && event.narration)
    return { seq, characterId: event.characterId, text: event.narration };
  return undefined;
}

/** The room that a text takes, and so the time that it takes to read. */
export function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + count(WIDE) + count(/\n/g) * LINE_BREAK_WIDTH;
}

/** How long one page stays in the dialogue box. */
export function readingMs(page: string): number {
  return GLANCE_MS + widthOf(page.replaceAll('\n', ' ')) * MS_PER_LETTER;
}

const segmentsOf = (granularity: Intl.SegmenterOptions['granularity']) => (text: string) =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);

/** The places at which a page may turn, the best first. */
const splitters: ((text: string) => string[])[] = [
  segmentsOf('sentence'),
  (text) => text.split(/(?<=[，、；：]|[,;:] )/),
  segmentsOf('word'),
  segmentsOf('grapheme'),
];

const ONLY_CLOSING_MARKS = /^[\s\p{Po}\p{Pe}\p{Pf}\p{Pd}～]+$/u;
/** The segmenter leaves these with the sentence before, where no space parts the two. */
const OPENING_MARKS_AT_END = /[\p{Ps}\p{Pi}]{0,2}$/u;

/** Cuts a text into pieces that each fit a page. Closing marks stay with the words before them. */
function piecesOf(text: string, depth = 0): string[] {
  const split = splitters[depth];
  if (!split || widthOf(text) <= PAGE_WIDTH) return [text];
  const isLastResort = depth === splitters.length - 1;
  const pieces: string[] = [];
  for (const piece of split(text)) {
    const before = pieces.at(-1);
    const closes = before !== undefined && ONLY_CLOSING_MARKS.test(piece);
    if (closes && !(isLastResort && widthOf(before + piece) > PAGE_WIDTH)) pieces[pieces.length - 1] += piece;
    else pieces.push(piece);
  }
  return pieces.flatMap((piece) => piecesOf(piece, depth + 1));
}

/** Splits a line into the pages of the dialogue box. */
export function pagesOf(text: string): string[] {
  const pages: string[] = [];
  let page = '';
  for (const piece of piecesOf(text.replace(/\s*\n\s*/g, '\n'))) {
    if (page && widthOf(page + piece.trimEnd()) > PAGE_WIDTH) {
      const end = page.search(OPENING_MARKS_AT_END);
      pages.push(page.slice(0, end));
      page = page.slice(end);
    }
    page += piece;
  }
  return [...pages, page].map((words) => words.trim()).filter(Boolean);
}
