import type { Locale } from '../../generated/runtime.js';
import type { Term } from '../voice';

interface Picking {
  pick<T>(list: readonly T[]): T;
  /** From a message that has one choice to a line. */
  pickLine(choices: Term): string;
}

/** `random` gives numbers from 0 up to 1. */
export function picking(locale: Locale, random: () => number): Picking {
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)] as T;
  return { pick, pickLine: (choices) => pick(choices({}, { locale }).split('\n')) };
}
