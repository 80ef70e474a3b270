import { createHmac, randomBytes } from 'node:crypto';
import { type Dice, type DiceSource, roomDice } from '@plot-armor/referee/decide';

let library: typeof import('./free-dice') | undefined;

/** Must come before a free roll. The dice library is large, and many servers never need it. */
export async function loadFreeDice(): Promise<void> {
  library ??= await import('./free-dice');
}

function mac(key: Uint8Array, text: string): Uint8Array {
  return createHmac('sha256', key).update(text).digest();
}

export function diceFrom(key: string, random: DiceSource['random']): Dice {
  return roomDice({ key, random, mac, free: (line) => library!.rollFree(line, random) });
}

export function realDice({ key }: { key: string }): Dice {
  return diceFrom(key, randomBytes);
}
