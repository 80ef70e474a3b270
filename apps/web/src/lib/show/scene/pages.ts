/** How much a page of the dialogue box holds, in Latin letters. */
export const PAGE_WIDTH = 170;
const LINE_BREAK_WIDTH = 45;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uff60]/gu;

/** The room that a text takes, and so the time that it takes to read. */
export function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + count(WIDE) + count(/\n/g) * LINE_BREAK_WIDTH;
}

/** The segmenter leaves these with the sentence before, where no space parts the two. */
const OPENING_MARKS_AT_END = /[\p{Ps}\p{Pi}]{0,2}$/u;

const breaks = ['sentence', 'word', 'grapheme'] as const;

function piecesOf(text: string, depth = 0): string[] {
  const granularity = breaks[depth];
  if (!granularity || widthOf(text) <= PAGE_WIDTH) return [text];
  const segments = new Intl.Segmenter(undefined, { granularity }).segment(text);
  return [...segments].flatMap(({ segment }) => piecesOf(segment, depth + 1));
}

/** Splits a line between sentences, or between words where a sentence is longer than a page. */
export function pagesOf(text: string): string[] {
  const pages: string[] = [];
  let page = '';
  for (const piece of piecesOf(text.replace(/\s*\n\s*/g, '\n'))) {
    const staysBehind = /^[\s\p{Po}\p{Pe}\p{Pf}]$/u.test(piece) && widthOf(page) <= PAGE_WIDTH;
    if (page && !staysBehind && widthOf(page + piece.trimEnd()) > PAGE_WIDTH) {
      const end = page.search(OPENING_MARKS_AT_END);
      pages.push(page.slice(0, end));
      page = page.slice(end);
    }
    page += piece;
  }
  return [...pages, page].map((words) => words.trim()).filter(Boolean);
}
