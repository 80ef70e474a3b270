import { flag } from '../../engine/records';
import type { Character } from '../../play/characters/events';
import type { GameOdds } from '../../show/chance/model';
import type { Span } from '../../table/time/evolve';
import type { Stat } from '../rulesets';
import type { CardGamesSheet, Injury } from './shapes';
import { MOST_REROLLS, rerollBoxes, type Box, type Severity } from './terms';

/** For a character of a Children's Card Games room. */
export function cardGamesSheetOf(character: Character): CardGamesSheet {
  return character.sheet as CardGamesSheet;
}

/** C2, C3: whether a stat succeeds above the number, as against below it. */
export function rollsAbove(stat: Stat, number: number): boolean {
  return stat === 'cardGames' || (stat === 'friendship' && number <= 5);
}

export function succeeds(stat: Stat, number: number, face: number, specialty: boolean): boolean {
  if (face === number) return specialty;
  return face > number === rollsAbove(stat, number);
}

export function successFaces(stat: Stat, number: number, specialty: boolean): number[] {
  return Array.from({ length: 10 }, (_, index) => index + 1).filter((face) =>
    succeeds(stat, number, face, specialty),
  );
}

export interface Rung {
  met: boolean;
  injury: Severity | null;
  incapacitated: boolean;
  narrator: 'player' | 'gm';
  /** The owner may narrate the character's death in place of the GM's epic failure. */
  mayDie: boolean;
}

/** C10: how an action ends after so many rerolls, by whether its last die succeeded. */
export function ladder(rerolls: number, succeeded: boolean, gentle: boolean): Rung {
  const failedRerolls = succeeded ? Math.max(0, rerolls - 1) : rerolls;
  const injury =
    succeeded && gentle ? null : (([null, 'minor', 'serious', 'grave'] as const)[failedRerolls] ?? null);
  const last = rerolls === MOST_REROLLS;
  return {
    met: succeeded && !last,
    injury,
    incapacitated: injury === 'serious' || injury === 'grave',
    narrator: succeeded && (rerolls === 0 || last) ? 'player' : 'gm',
    mayDie: last && !succeeded,
  };
}

export interface Recovery {
  healed: Injury[];
  refreshed: Box[];
  /** No longer incapacitated. */
  revived: boolean;
  /** Its death can no longer be chosen. */
  spared?: true;
}

/** C8, C11, C12: what the end of a span gives a character back, or null where it gives nothing. */
export function recovery(character: Character, span: Span): Recovery | null {
  if (character.dead) return null;
  const healed = character.injuries.filter(
    ({ severity }) => severity === 'minor' || (severity === 'serious' && span === 'story'),
  );
  const refreshed = span === 'scene' ? [] : rerollBoxes.filter((box) => !character.rerolls.includes(box));
  const revived = character.incapacitated;
  const spared = character.mayDie && span === 'story';
  return healed.length > 0 || refreshed.length > 0 || revived || spared
    ? { healed, refreshed, revived, ...flag('spared', spared) }
    : null;
}

export const cardGamesOdds: GameOdds = {
  roller: (_, { sheet }) => ({ number: sheet.number, alwaysArmored: false, renewsArmor: false }),

  successesOf: ({ stat, number, dice, specialty = false }) =>
    dice.filter((face) => succeeds(stat, number, face, specialty)).length,

  // C10: the last reroll saves face, but never meets the goal.
  rerolls: { left: ({ rerolls }) => rerolls.length, most: MOST_REROLLS - 1 },

  falls({ number }, stat) {
    const faces = successFaces(stat, number, false);
    return [
      { chance: 1 - faces.length / 10, successes: 0, rank: 0, armor: false },
      ...faces.map((face) => ({ chance: 0.1, successes: 1, rank: face, armor: false })),
    ];
  },
};
