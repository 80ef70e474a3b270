interface Reading {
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

/** A modifier that is set off by spaces: "2d6 kh1", "1d10 < 5", "3d6 !". */
const SPACED_MODIFIER =
  /(?<=[\d%!}]|df) +(?=[!<>=]|k[hl]?\d|[kd][hl](?![a-z])|(?:min|max)\d|(?:ro?|c?f|cs|uo?) *[<>=])/g;

/** Dice, or a modifier, anywhere in a label. */
const DICE_IN_LABEL = /(?<![a-z\d])(\d+d[\d%F]|d%|[kd][hl]\d|k[hl](?![a-z]))|[-+*/]d\d|^(k|ro?|min|max)\d+\b/;
/** Arithmetic or a comparison that follows words, and so may be meant for the roll. "2nd" and "3-4" are not. */
const SUM_IN_LABEL = /(?<![\d ]) *([-+*/]|[<>]=?|=) *\(?\d+(?![\da-z])/;
/** Words between two parts of a roll: the "fire" of "2d6 fire + 1d4", or the "[luck]" of "1d10 [luck] + 2". */
const NOTE = /^(?:[[【][^\]】]*[\]】]|[\p{L}\p{M}'’ ]+(?:-\p{L}{2,})?(?= *[-+*/])|\([\p{L} ]+\))/u;
/** After a note, what is surely more of the roll. The "+1" of "with my +1 sword" and the "-47" of "AK-47" are not. */
const GOES_ON = /^ *[-+*/] *\(?\d*d[\d%f]|^(?:\+| *\+ ) *\d|^(?: +-| *[+*/]) *\d+ *(?:$|[-+*/[【#])/i;

/** Arithmetic, then one comparison that belongs to no reroll or explosion: "1d20+5>15" or "(2d6+1)>=7". */
const COMPARED_SUM = /^(?=.*[\d%F!)}][-+*/])([^<>=]*[\d%F)])(<>|[<>]=?|=)(-?\d+)$/;

/** Takes off a comparison of the whole sum, which the dice library would refuse, or apply to the last dice alone. */
export function splitComparison(notation: string): { sum: string; comparison: string } {
  const [, sum, sign, target] = COMPARED_SUM.exec(notation) ?? [];
  return sum ? { sum, comparison: ` ${sign} ${target}` } : { sum: notation, comparison: '' };
}

/** As the dice library wants it, however it was typed. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/×|(?<=[\d)] *)x(?= *[\d(])/g, '*')
    .replaceAll('÷', '/')
    .replace(SPACED_MODIFIER, '')
    .replace(
      /(?<=[\d%!}f])([kd][hl])(?![a-z]) *(\d*)/g,
      (_, keep: string, count: string) => keep + (count || 1),
    )
    .replace(/ *([<>=]) *(?=[-=\d])/g, '$1')
    .replace(/(?<![\w%])(\d*) *d *(?=[\d%])/g, '$1d')
    .replace(/ *([-+*/^,]) */g, '$1')
    .replace(/([({]) +| +([)}])/g, '$1$2')
    .replace(/(?<![a-z])df/g, 'dF')
    .trim();
}

function bracketsFit(notation: string): boolean {
  let depth = 0;
  for (const letter of notation) {
    if ('({'.includes(letter) && ++depth > DEEPEST) return false;
    if (')}'.includes(letter)) depth--;
  }
  return depth === 0;
}

const isComment = (rest: string): boolean => /^[#＃]/.test(rest);

/** Each way to split a line into dice and a label, the longest dice first. Chinese needs no space before a label. */
function readings(line: string): (Reading & { rest: string })[] {
  const breaks = [
    ...line.matchAll(
      /(?<=\S)\s|[#＃，、:：;；。[【]|,(?!\d)|(?<![-–—－])[-–—－]|(?<=[\p{Nd}%％)）!！])\p{Script=Han}|$/gu,
    ),
  ].map(({ index }) => index);
  return breaks
    .reverse()
    .map((at) => ({ notation: tidy(line.slice(0, at)), rest: line.slice(at).trimStart() }))
    .map((each) => ({ ...each, label: each.rest.replace(BEFORE_LABEL, '') }))
    .filter(({ notation }) => /^[\w!%()*+,./<=>^{}-]+$/.test(notation) && !/\/[/*]/.test(notation))
    .filter(({ notation }) => notation.length <= LONGEST && bracketsFit(notation))
    .filter(({ rest, label }) => isComment(rest) || !MORE_NOTATION.test(tidy(label)));
}

/** The dice in a line and their label. No part of a roll is ever passed over as a label, unless `#` marks it as one. */
export function readRoll(
  line: string,
  parses: (notation: string) => boolean,
): Reading | 'bad_notation' | 'dice_in_label' {
  const reading = readings(line).find(({ notation }) => parses(splitComparison(notation).sum));
  if (!reading) return 'bad_notation';
  const { notation, label, rest } = reading;
  if (isComment(rest)) return { notation, label };

  const plain = rest.normalize('NFKC').replaceAll('−', '-');
  const [note = ''] = NOTE.exec(plain) ?? [];
  const after = plain.slice(note.trimEnd().length);
  const bracketed = /[\]】)]$/.test(note) && /^ *([-+*/<>=]+ *[\d(d]|[kd][hl])/.test(after);
  if (note && (bracketed || GOES_ON.test(after))) {
    const whole = readRoll(notation + after, parses);
    // The line as typed is the label, as it shows which words go with which dice.
    return typeof whole === 'string' ? 'dice_in_label' : { notation: whole.notation, label: line };
  }
  const words = tidy(label.split(/[#＃]/)[0]!);
  const unclear = DICE_IN_LABEL.test(words) || (label === rest && SUM_IN_LABEL.test(words));
  return unclear ? 'dice_in_label' : { notation, label };
}
