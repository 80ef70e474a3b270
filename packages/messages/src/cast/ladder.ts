import type { CommandOf, Ruleset, Stakes, Track, View } from '@plot-armor/referee';
import { type Locale, locales } from '../../generated/runtime.js';
import { type ReadyMade, sayIn } from '../games/game';
import { ladderScripts } from '../games/parts';
import { readyMades } from './index';

const TRACK: Track = 3;
const BOSS_TRACK: Track = 4;

export interface Rung extends ReadyMade {
  /** A rival who is at the table keeps the name that they came with, in whichever language. */
  name: string;
  isBoss: boolean;
  beaten: boolean;
  stakes: Stakes;
}

function rivals(ruleset: Ruleset, locale: Locale): ReadyMade[] {
  const boss = ladderScripts[ruleset]?.boss(sayIn(locale));
  return [...readyMades(ruleset, locale), ...(boss ? [boss] : [])];
}

/** The key of the ready-made who has this name in some language. */
function rivalNamed(ruleset: Ruleset, name: string): string | undefined {
  return locales
    .flatMap((locale) => rivals(ruleset, locale))
    .find(({ character }) => character.sheet.name === name)?.key;
}

/** A table's ladder for the character of that name, who never faces themselves. */
export function rungsFor(
  { room: { ruleset }, ladder, characters }: View,
  climber: string,
  locale: Locale,
): Rung[] {
  const say = sayIn(locale);
  const cast = rivals(ruleset, locale);
  const own = rivalNamed(ruleset, climber);
  return Object.entries(ladderScripts[ruleset]?.rungs ?? {}).flatMap(([key, words]) => {
    const rival = cast.find((each) => each.key === key);
    const isBoss = rival === cast.at(-1);
    if (!rival || (key === own && !isBoss)) return [];
    const faced = Object.entries(ladder).filter(([, each]) => each.key === key);
    return {
      ...rival,
      name: characters[faced.at(-1)?.[0] ?? '']?.name ?? rival.character.sheet.name,
      isBoss,
      beaten: faced.some(([, { beaten }]) => beaten),
      stakes: { win: say(words.win), lose: say(words.lose) },
    };
  });
}

export function climbCommand(
  characterId: string,
  { key, character, stakes, isBoss }: Rung,
): CommandOf<'ladder.climb'> {
  return {
    type: 'ladder.climb',
    characterId,
    key,
    rival: character,
    stakes,
    track: isBoss ? BOSS_TRACK : TRACK,
  };
}
