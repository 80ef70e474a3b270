/** Marks that may not start a line, and those that may not end one. */
const CLOSING = /^[\s\p{Pe}\p{Pf}\p{Pd}.,!?:;%…、。，！？：；～]/u;
const OPENING = /[\p{Ps}\p{Pi}]$/u;
/** The scripts that are written without spaces, where a line may break between any two words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，！？：；「」『』（）]/u;

type Fits = (line: string) => boolean;

const segments = (text: string, granularity: 'word' | 'grapheme'): string[] =>
  Array.from(new Intl.Segmenter('zh-TW', { granularity }).segment(text), ({ segment }) => segment);

/** The pieces of a paragraph between which a line may break. */
function piecesOf(paragraph: string): string[] {
  const pieces: string[] = [];
  for (const word of segments(paragraph, 'word')) {
    const last = pieces.at(-1) ?? '';
    const joint = `${last.at(-1)}${word[0]}`;
    const mayBreak = /^[\s\p{Pd}]/u.test(joint) || UNSPACED.test(joint);
    if (!last || (mayBreak && !CLOSING.test(word) && !OPENING.test(last))) pieces.push(word);
    else pieces[pieces.length - 1] += word;
  }
  return pieces;
}

/** Breaks a text into lines that fit, between words. A word that is longer than a line is cut. */
export function wrap(text: string, fits: Fits): string[] {
  return text.split(/\n+/).flatMap((paragraph) => {
    const lines = [''];
    for (const word of piecesOf(paragraph))
      for (const piece of fits(word.trimEnd()) ? [word] : segments(word, 'grapheme')) {
        if (lines.at(-1) && !fits(`${lines.at(-1)}${piece}`.trimEnd())) lines.push('');
        lines[lines.length - 1] += piece;
      }
    return lines.map((line) => line.trim());
  });
}

/** At most that many of the lines. Where some are left out, the last ends in an ellipsis. */
export function clamp(lines: string[], most: number, fits: Fits): string[] {
  if (lines.length <= most) return lines;
  const last = segments(lines[most - 1] ?? '', 'grapheme');
  while (last.length > 0 && !fits(`${last.join('')}…`)) last.pop();
  return [...lines.slice(0, most - 1), `${last.join('').trimEnd()}…`];
}
