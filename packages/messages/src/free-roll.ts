import type { EventOf } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import { listText } from './voice';
import type { Voice } from './terms';

// A stored roll has only the dice library's shorthand, such as `[2d, 6*]`, so its words are read from that.

type FreeRoll = Pick<EventOf<'dice.rolled'>, 'notation' | 'detail' | 'total'>;

const MARKS = {
  d: m.files_dice_dropped,
  '!': m.files_dice_exploded,
  r: m.files_dice_rerolled,
  u: m.files_dice_rerolled,
  '^': m.files_dice_raised,
  v: m.files_dice_lowered,
  '**': m.files_dice_critical,
  __: m.files_dice_fumble,
  '*': m.files_dice_success,
  _: m.files_dice_failure,
};
const MARK = /\*\*|__|[d!ru^v*_]/g;
/** The marks after a die, or after a part of a group. */
const MARKED = /([\d)])([!p*_dv^rou]+)(?=[,\]}])/g;

const COMPARISONS = {
  '>=': { holds: (gap: number) => gap >= 0, words: m.files_dice_at_least, opposite: '<' },
  '<=': { holds: (gap: number) => gap <= 0, words: m.files_dice_at_most, opposite: '>' },
  '>': { holds: (gap: number) => gap > 0, words: m.files_dice_above, opposite: '<=' },
  '<': { holds: (gap: number) => gap < 0, words: m.files_dice_below, opposite: '>=' },
  '=': { holds: (gap: number) => gap === 0, words: m.files_dice_exactly, opposite: '<>' },
  '<>': { holds: (gap: number) => gap !== 0, words: m.files_dice_other, opposite: '=' },
} as const;
/** After a letter or `!`, a comparison belongs to a reroll, an explosion or the like. Sorting takes none. */
const TARGET = /(?<=[\dF%]|(?<!c)s[ad]?)(<>|[<>]=?|=)(-?\d+(?:\.\d+)?)/g;
/** A comparison that is set off by spaces is of the whole sum. */
const SUM_TARGET = / (<>|[<>]=?|=) (\S+)$/;
const ONE_POOL = /^\[([^\]]+)\]$/;

function inWords(detail: string, voice: Voice): string {
  return detail.replace(MARKED, (_, value: string, shorthand: string) => {
    const found = (shorthand.match(MARK) ?? []) as (keyof typeof MARKS)[];
    // A dropped die counts for nothing, whatever else happened to it.
    const words = (found.includes('d') ? (['d'] as const) : found).map((mark) => MARKS[mark]({}, voice));
    return m.files_dice_marked({ value, marks: listText([...new Set(words)], voice) }, voice);
  });
}

function verdictOn(sum: number, sign: string, target: string, voice: Voice): string {
  const { holds, words, opposite } = COMPARISONS[sign as keyof typeof COMPARISONS];
  return (holds(sum - Number(target)) ? words : COMPARISONS[opposite].words)({ target }, voice);
}

/** What a free roll came to: `[3, 5]+1 = 9`, or for `2d6>=7` how many dice reach 7 and whether their sum does. */
export function freeRollResult({ notation, detail, total }: FreeRoll, voice: Voice): string {
  const ofSum = SUM_TARGET.exec(notation);
  if (ofSum) {
    const verdict = verdictOn(total, ofSum[1]!, ofSum[2]!, voice);
    return m.files_dice_sum({ dice: inWords(detail, voice), total, verdict }, voice);
  }

  const [, sign = '', target] = [...notation.matchAll(TARGET)].at(-1) ?? [];
  const faces = ONE_POOL.exec(detail)?.[1]?.split(', ');
  if (!target || !faces) return `${inWords(detail, voice)} = ${total}`;

  const { holds, words } = COMPARISONS[sign as keyof typeof COMPARISONS];
  const passes = (value: number): boolean => holds(value - Number(target));
  const kept = faces.filter((face) => !face.includes('d')).map(parseFloat);
  const sum = kept.reduce((a, b) => a + b, 0);
  const count = kept.filter(passes).length;
  const test = words({ target }, voice);
  const verdict = verdictOn(sum, sign, target, voice);
  const values = { dice: inWords(detail, voice), test, verdict, count, of: kept.length, sum };
  const text = (faces.length === 1 ? m.files_dice_one : m.files_dice_pool)(values, voice);
  return total === count ? text : m.files_dice_net({ words: text, total }, voice);
}
