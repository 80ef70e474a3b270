import { createHmac, createSecretKey, type KeyObject, randomBytes } from 'node:crypto';
import { type Dice, type DiceSource, roomDice } from '@plot-armor/referee/decide';

function free(): never {
  throw new Error('Free dice are rolled through withFreeDice.');
}

// Handing a key to OpenSSL costs as much as the HMAC, and a room uses one key for a whole episode.
const keyObjects = new WeakMap<Uint8Array, KeyObject>();

function mac(key: Uint8Array, text: string): Uint8Array {
  if (!keyObjects.has(key)) keyObjects.set(key, createSecretKey(key));
  return createHmac('sha256', keyObjects.get(key)!).update(text).digest();
}

export function diceFrom(key: string, random: DiceSource['random']): Dice {
  return roomDice({ key, random, mac, free });
}

export function realDice({ key }: { key: string }): Dice {
  return diceFrom(key, randomBytes);
}
