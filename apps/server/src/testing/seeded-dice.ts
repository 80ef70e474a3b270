import { createHash } from 'node:crypto';
import type { Dice } from '@plot-armor/referee/server';
import { diceFrom } from '../dice/real-dice';
import { digest } from '../rooms/keys';
import type { DiceFor } from '../rooms/rooms';

export interface SeededDice {
  dice: DiceFor;
  /** The faces that a room's next game dice show. Such rolls do not pass the dice check. */
  script(roomId: string, faces: number[]): void;
}

/** The real scheme, in which every new room rolls the same dice. */
export function seededDice(seed: string): SeededDice {
  const rooms = new Map<string, Dice>();
  const scripts = new Map<string, number[]>();

  function make(roomId: string, isNew: boolean): Dice {
    let calls = 0;
    // A room from before a restart must not draw the salts that it was opened with again.
    const random = (bytes: number): Buffer =>
      createHash('sha256').update(`${seed}:${isNew}:${calls++}`).digest().subarray(0, bytes);
    const real = diceFrom(digest(seed), random);
    const scripted = (faces: number[]): number[] => faces.map((face) => scripts.get(roomId)?.shift() ?? face);
    return {
      ...real,
      game: (...roll) => scripted(real.game(...roll)),
      hidden: (...roll) => scripted(real.hidden(...roll)),
    };
  }

  return {
    dice({ id }, isNew) {
      const dice = rooms.get(id) ?? make(id, isNew);
      rooms.set(id, dice);
      return dice;
    },
    script: (roomId, faces) => void scripts.set(roomId, [...faces]),
  };
}
