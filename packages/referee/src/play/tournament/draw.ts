/** A match as it is drawn. `feeds` is the place in the draw of the match that its winner goes on to, and the side there. */
export interface Drawn {
  round: number;
  sides: [string | null, string | null];
  feeds?: [number, 0 | 1];
}

/** The seeds from the top of a bracket to its bottom, so that the best two can meet only in the final. */
function seeding(size: number): number[] {
  return size === 1 ? [0] : seeding(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** A bye is no match: its entrant starts in the second round. */
export function drawKnockout(entrants: string[]): Drawn[] {
  const matches: Drawn[] = [];
  let line: (string | Drawn | undefined)[] = seeding(2 ** Math.ceil(Math.log2(entrants.length))).map(
    (seed) => entrants[seed],
  );
  for (let round = 1; line.length > 1; round++) {
    const earlier = line;
    line = Array.from({ length: earlier.length / 2 }, (_, place) => {
      const pair = [earlier[2 * place], earlier[2 * place + 1]];
      if (!pair[1]) return pair[0];
      const match: Drawn = { round, sides: [null, null] };
      for (const side of [0, 1] as const) {
        const from = pair[side];
        if (typeof from === 'string') match.sides[side] = from;
        else if (from) from.feeds = [matches.length, side];
      }
      matches.push(match);
      return match;
    });
  }
  return matches;
}

/** By the circle method, so that nobody has two matches in a round. */
export function drawRoundRobin(entrants: string[]): Drawn[] {
  const [first, ...circle] = entrants.length % 2 ? [null, ...entrants] : entrants;
  return circle.flatMap((_, turn) => {
    const seats = [first, ...circle.slice(turn), ...circle.slice(0, turn)];
    return seats.slice(0, seats.length / 2).flatMap((one, place): Drawn[] => {
      const other = seats.at(-1 - place);
      return one && other ? [{ round: turn + 1, sides: [one, other] }] : [];
    });
  });
}
