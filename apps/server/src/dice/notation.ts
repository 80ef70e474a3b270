export interface Reading {
  notation: string;
  label: string;
}

const LONGEST = 100;
/** The library's parser takes several times longer for each level of brackets. */
const DEEPEST = 3;
/** What is left over must not be the rest of a mistyped roll. */
const MORE_NOTATION = /^([-+*/^%!)}]|[<>=]+ *\d|\d*d[\d%])/;

/** Between the dice and a label. A dash also subtracts, so words must follow it. */
const BEFORE_LABEL =
  /^[\s#＃]*(?:[,，、:：;；。]|[-–—－]+\s*(?=\p{sc=Han}|\p{L}(?:\s*\p{L})+(?![\p{L}\d(])))?\s*/u;

/** As the dice library wants it, however it was typed. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/×|(?<=[\d)] *)x(?= *[\d(])/g, '*')
    .replaceAll('÷', '/')
    .replace(/(?<![\w%])(\d*) *d *(?=[\d%])/g, '$1d')
    .replace(/ *([-+*/^,]) */g, '$1')
    .replace(/([({]) +| +([)}])/g, '$1$2')
    .replace(/(?<![a-z])df/g, 'dF')
    .trim();
}

function depthOf(notation: string): number {
  let [depth, deepest] = [0, 0];
  for (const letter of notation) {
    if ('({'.includes(letter)) deepest = Math.max(deepest, ++depth);
    else if (')}'.includes(letter)) depth = Math.max(0, depth - 1);
  }
  return deepest;
}

/** Each way to split a line into dice and a label, the longest dice first. Chinese needs no space before a label. */
export function readings(line: string): Reading[] {
  const breaks = [
    ...line.matchAll(
      /(?<=\S)\s|[#＃，、:：;；。]|,(?!\d)|(?<![-–—－])[-–—－]|(?<=[\p{Nd}%％)）!！])\p{Script=Han}|$/gu,
    ),
  ].map(({ index }) => index);
  return breaks
    .reverse()
    .map((at) => ({ notation: tidy(line.slice(0, at)), label: line.slice(at).replace(BEFORE_LABEL, '') }))
    .filter(({ notation }) => /^[\w!%()*+,./<=>^{}-]+$/.test(notation) && !/\/[/*]/.test(notation))
    .filter(
      ({ notation, label }) =>
        notation.length <= LONGEST && depthOf(notation) <= DEEPEST && !MORE_NOTATION.test(tidy(label)),
    );
}
