import {
  type Look,
  type LookPart,
  lookParts,
  type Sheet,
  type WholeLook,
  wholeLook,
} from '@plot-armor/referee';
import { type Random, seededBy } from '../seed';
import { descriptions, hintsIn, titles } from './hints';

/** Choices to draw from. One that is listed twice comes up twice as often. */
type Odds = { [Part in LookPart]: readonly WholeLook[Part][] };

const repeated = <const T>(count: number, choice: T): T[] => Array<T>(count).fill(choice);

/**
 * What a name may look like. A character that was stored with no look is drawn from these, so they never change,
 * and neither does their order. A choice that the maker gains is left out, and a part that it gains goes last, with
 * its first choice alone.
 */
// prettier-ignore
const NAME_ODDS: Odds = {
  kind: ['human'],
  age: ['teen', 'teen', 'adult'],
  build: ['average', 'slim', 'broad'],
  skin: ['peach', 'pale', 'sand', 'tan', 'bronze', 'brown', 'deep'],
  face: ['oval', 'round', 'pointed', 'square'],
  eyes: ['bright', 'bright', 'sharp', 'sharp', 'lashes', 'sleepy'],
  eyeColor: ['brown', 'red', 'gold', 'green', 'teal', 'blue', 'purple'],
  mouth: ['smile', 'grin', 'smirk', 'flat', 'fang'],
  mark: ['none', 'none', 'none', 'blush', 'freckles', 'scar', 'plaster'],
  hair: ['short', 'spiky', 'star', 'flame', 'swept', 'messy', 'curtain', 'bob', 'long', 'wild', 'ponytail', 'afro'],
  hairColor: ['brown', 'black', 'white', 'red', 'orange', 'gold', 'green', 'teal', 'sky', 'blue', 'purple', 'pink', 'wine'],
  streak: ['none', 'none', 'none', 'white', 'gold', 'pink', 'teal'],
  outfit: ['uniform', 'jacket', 'coat', 'belts', 'suit', 'hoodie', 'shirt', 'robe', 'cape'],
  outfitColor: ['black', 'white', 'red', 'orange', 'green', 'teal', 'blue', 'navy', 'purple', 'wine'],
  trimColor: ['white', 'red', 'gold', 'lime', 'sky', 'pink'],
  hat: [...repeated(7, 'none'), 'headband', 'goggles', 'headphones'],
  eyewear: [...repeated(6, 'none'), 'glasses', 'roundGlasses'],
  extra: ['none', 'none', 'none', 'scarf', 'pendant'],
  holding: ['none', 'none', 'cards', 'duelDisk'],
};

/** Every choice can come up in a shuffle, but most people are human and wear only a thing or two. */
const SHUFFLE_ODDS: Odds = {
  ...lookParts,
  kind: [...repeated(30, 'human'), ...lookParts.kind],
  age: ['teen', 'teen', 'adult', ...lookParts.age],
  skin: [...NAME_ODDS.skin, ...NAME_ODDS.skin, ...lookParts.skin],
  eyes: [...NAME_ODDS.eyes, ...lookParts.eyes],
  mark: [...repeated(7, 'none'), ...lookParts.mark],
  streak: [...repeated(10, 'none'), ...lookParts.streak],
  hat: [...repeated(18, 'none'), ...lookParts.hat],
  eyewear: [...repeated(16, 'none'), 'glasses', ...lookParts.eyewear],
  extra: [...repeated(12, 'none'), ...lookParts.extra],
  holding: [...repeated(8, 'none'), 'cards', 'cards', ...lookParts.holding],
};

function drawnFrom(odds: Odds, random: Random): WholeLook {
  const parts = Object.entries(odds).map(([part, choices]) => [
    part,
    choices[Math.floor(random(0, choices.length))],
  ]);
  return wholeLook(Object.fromEntries(parts) as Look);
}

/** A character's own look or, with none, the one that their name always gives. */
export function lookOf({ name, look }: { name: string; look?: Look }): WholeLook {
  return wholeLook(look ?? { ...drawnFrom(NAME_ODDS, seededBy(name)), ...hintsIn(name, titles) });
}

/** What tells two people apart across a table, by how much. */
const NOTICED: [LookPart, number][] = [
  ['hairColor', 4],
  ['hair', 4],
  ['outfitColor', 3],
  ['outfit', 2],
  ['skin', 1],
];
const TRIES = 24;

function likeness(look: WholeLook, other: WholeLook): number {
  return NOTICED.reduce((sum, [part, weight]) => sum + (look[part] === other[part] ? weight : 0), 0);
}

/** Mends what a blind draw gets wrong, such as a bearded child. */
function plausible(look: WholeLook): WholeLook {
  const isYoung = look.age === 'child' || look.age === 'teen';
  return {
    ...look,
    ...(isYoung && ['stubble', 'moustache', 'beard'].includes(look.mark) && { mark: 'none' }),
    ...(isYoung && look.hair === 'balding' && { hair: 'spiky' }),
    ...(look.age === 'old' && { hairColor: look.build === 'slim' ? 'grey' : 'white' }),
    ...(look.trimColor === look.outfitColor && { trimColor: look.outfitColor === 'gold' ? 'red' : 'gold' }),
  };
}

/** A random look with the `kept` parts, and as unlike the `others` as a few tries can make it. */
export function shuffledLook(
  others: WholeLook[],
  kept: Look = {},
  random: Random = (low, high) => low + Math.random() * (high - low),
): WholeLook {
  const tries = Array.from({ length: TRIES }, () => ({
    ...plausible({ ...drawnFrom(SHUFFLE_ODDS, random), ...kept }),
    ...kept,
  }));
  const closest = (look: WholeLook): number => Math.max(0, ...others.map((other) => likeness(look, other)));
  return tries.reduce((best, next) => (closest(next) < closest(best) ? next : best));
}

/** A look that fits the words on a sheet and is unlike the `others`. One seed keeps giving one person. */
export function fittingLook({ name, ...sheet }: Sheet, others: WholeLook[], seed: string): WholeLook {
  const description = Object.values(sheet)
    .filter((value) => typeof value === 'string')
    .join('\n');
  const hinted = { ...hintsIn(name, titles), ...hintsIn(description, descriptions) };
  return shuffledLook(others, hinted, seededBy(seed));
}
