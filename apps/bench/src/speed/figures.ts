import { figure } from '../rig/markdown';

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return below + (above - below) * (place % 1);
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

/** The median of the rounds, then their lowest and highest. */
export function spread(values: number[]): string {
  if (values.length === 1) return figure(values[0]!);
  return `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

/** Round by round, so that a slow spell of the machine weighs on both sides. */
export function ratio(values: number[], base: number[] | undefined): string {
  if (!base || base === values) return '';
  return spread(values.map((value, round) => Number((value / base[round]!).toFixed(2))));
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Measures each entrant once a round, starting each round with the next. Gives each one's results. */
export async function interleave<Entrant, Result>(
  entrants: Entrant[],
  rounds: number,
  measure: (entrant: Entrant, round: number) => Promise<Result>,
): Promise<Result[][]> {
  const results = entrants.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const turn of entrants.keys()) {
      const index = (turn + round) % entrants.length;
      results[index]!.push(await measure(entrants[index]!, round));
    }
  }
  return results;
}
