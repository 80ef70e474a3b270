import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { roomDice, type Dice, type FreeResult } from '../table/dice/dice';

export interface TestDice extends Dice {
  /** Faces that the next dice will show. Once it is empty, the real scheme rolls from the seed. */
  script: number[];
}

/** The real dice scheme on a fixed seed, with a script in front of it. Free dice understand only `NdM`. */
export function testDice(seed = 'seed'): TestDice {
  let calls = 0;
  const random = (bytes: number): Uint8Array => sha256(utf8ToBytes(`${seed}:${calls++}`)).slice(0, bytes);
  const script: number[] = [];
  const scripted = (faces: number[]): number[] => faces.map((face) => script.shift() ?? face);
  const free = (notation: string): FreeResult => {
    const [, count, sides, label = ''] = /^([1-9])d([1-9]\d?)(?: (.*))?$/.exec(notation) ?? [];
    if (!count || !sides) return 'bad_notation';
    const dice = scripted(real.hidden(Number(sides), Number(count)));
    return {
      notation: `${count}d${sides}`,
      label,
      dice,
      total: dice.reduce((a, b) => a + b),
      detail: `[${dice.join(', ')}]`,
    };
  };
  const real: Dice = roomDice({ key: bytesToHex(random(32)), random, free });
  return {
    ...real,
    script,
    game: (...roll) => scripted(real.game(...roll)),
    hidden: (...roll) => scripted(real.hidden(...roll)),
  };
}
