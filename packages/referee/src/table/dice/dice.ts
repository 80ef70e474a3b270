import { bytesToHex } from '@noble/hashes/utils.js';
import { deriveSecret, facesFrom, facesOf, type Mac } from './scheme';

export interface FreeRoll {
  /** The notation as it was understood, without its label. */
  notation: string;
  label: string;
  /** Every face rolled, dropped ones too. */
  dice: number[];
  total: number;
  /** The working, such as `[3, 5]+1`. */
  detail: string;
}

export type FreeResult = FreeRoll | 'bad_notation' | 'dice_in_label' | 'too_many_dice';

/** All the chance that the referee has. The server hands it in, and no request can reach it. */
export interface Dice {
  /** The faces of a public, checkable roll. */
  game(salt: string, draw: number, sides: number, count: number): number[];
  /** Faces for a roll behind the GM's screen, which is not checkable. */
  hidden(sides: number, count: number): number[];
  free(notation: string): FreeResult;
  /** A fresh random salt, as hex. */
  salt(): string;
  secret(salt: string): string;
}

export interface DiceSource {
  /** The room's key, as hex. It is never published. */
  key: string;
  random(bytes: number): Uint8Array;
  /** The platform's own, where it is faster than the portable one. */
  mac?: Mac;
  free(notation: string): FreeResult;
}

export function roomDice({ key, random, free, mac }: DiceSource): Dice {
  let latest = { salt: '', secret: '' };
  const secret = (salt: string): string => {
    if (latest.salt !== salt) latest = { salt, secret: deriveSecret(key, 'dice', salt) };
    return latest.secret;
  };
  return {
    game: (salt, draw, sides, count) => facesOf(secret(salt), draw, sides, count, mac),
    hidden: (sides, count) => facesFrom(() => random(16), sides, count),
    free,
    salt: () => bytesToHex(random(16)),
    secret,
  };
}
