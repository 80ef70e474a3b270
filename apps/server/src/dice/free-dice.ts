import { Dice, DiceRoll, NumberGenerator, Parser } from '@dice-roller/rpg-dice-roller';
import { limits } from '@plot-armor/referee';
import type { DiceSource, FreeResult } from '@plot-armor/referee/server';
import { readRoll, splitComparison } from './notation';

class TooManyDice extends Error {}

let faces: number[] = [];

// The library has no cap on explosions and rerolls, and its results leave out the faces that they replace.
for (const die of [Dice.StandardDice.prototype, Dice.FudgeDice.prototype]) {
  const { rollOnce } = die;
  die.rollOnce = function () {
    if (faces.length === limits.freeDice) throw new TooManyDice();
    const result = rollOnce.call(this);
    faces.push(result.value);
    return result;
  };
}

function isTooMany(error: unknown): boolean {
  return error instanceof TooManyDice || (error instanceof RangeError && error.message.startsWith('qty'));
}

function parses(notation: string): boolean {
  try {
    return Boolean(Parser.parse(notation));
  } catch (error) {
    return isTooMany(error);
  }
}

export function rollFree(line: string, random: DiceSource['random']): FreeResult {
  const reading = readRoll(line, parses);
  if (typeof reading === 'string') return reading;
  if (/(?<![\d.])0+d/.test(reading.notation)) return 'bad_notation';
  NumberGenerator.generator.engine = { next: (): number => Buffer.from(random(4)).readInt32LE() };
  faces = [];
  const { sum, comparison } = splitComparison(reading.notation);
  try {
    const { total, rolls } = new DiceRoll(sum);
    if (faces.length === 0 || !(Math.abs(total) <= Number.MAX_SAFE_INTEGER)) return 'bad_notation';
    return { ...reading, notation: sum + comparison, dice: faces, total, detail: rolls.join('') };
  } catch (error) {
    return isTooMany(error) ? 'too_many_dice' : 'bad_notation';
  }
}
