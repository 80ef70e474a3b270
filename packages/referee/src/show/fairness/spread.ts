export interface Spread {
  expected: number;
  /** A fair die puts a face's count between these, both included, at least 19 times in 20. */
  low: number;
  high: number;
}

const TAIL = 0.025;

/** What chance predicts for one face, from the binomial distribution. */
export function spreadOf(dice: number, sides: number): Spread {
  // In logarithms, as the first terms of a long campaign are too small for a float.
  let logChance = dice * Math.log(1 - 1 / sides);
  let below = 0;
  let low = 0;
  let count = 0;
  for (; count < dice; count++) {
    below += Math.exp(logChance);
    if (below <= TAIL) low = count + 1;
    if (below >= 1 - TAIL) break;
    logChance += Math.log((dice - count) / (count + 1) / (sides - 1));
  }
  return { expected: dice / sides, low, high: count };
}
