export type Random = (low: number, high: number) => number;

/** Numbers that depend only on the name, so that everyone sees the same drawing. */
export function seededBy(name: string): Random {
  let state = 7;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x9e3779b1) + 1;
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5;
    return low + ((state >>> 0) / 2 ** 32) * (high - low);
  };
}

export function pick<T>(random: Random, options: readonly [T, ...T[]]): T {
  return options[Math.floor(random(0, options.length))] ?? options[0];
}
