import { createHmac, randomBytes } from 'node:crypto';
import { type Dice, type DiceSource, roomDice } from '@plot-armor/referee/server';

function free(): never {
  throw new Error('Free dice are rolled through withFreeDice.');
}

function mac(key: Uint8Array, text: string): Uint8Array {
  return createHmac('sha256', key).update(text).digest();
}

export function diceFrom(key: string, random: DiceSource['random']): Dice {
  return roomDice({ key, random, mac, free });
}

export function realDice({ key }: { key: string }): Dice {
  return diceFrom(key, randomBytes);
}
