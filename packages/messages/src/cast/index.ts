import type { Ruleset } from '@plot-armor/referee';
import type { Locale } from '../../generated/runtime.js';
import { cardGamesCast } from './childrens-card-games';
import type { ReadyMade, Say } from './ready-made';
import { shadowsCast } from './shadows-and-friendship';
import { surpriseSheet } from './surprise';

export type { ReadyMade };

const casts: Record<Ruleset, (say: Say) => ReadyMade[]> = {
  'childrens-card-games': cardGamesCast,
  'shadows-and-friendship': shadowsCast,
};

const voices: Record<Locale, Say> = { en: (english) => english, 'zh-TW': (_, chinese) => chinese };

export function readyMades(ruleset: Ruleset, locale: Locale): ReadyMade[] {
  return casts[ruleset](voices[locale]);
}

/** A whole Shadows & Friendship sheet. `random` gives numbers from 0 up to 1. */
export function surprise(locale: Locale, random: () => number): ReturnType<typeof surpriseSheet> {
  return surpriseSheet(voices[locale], random);
}
