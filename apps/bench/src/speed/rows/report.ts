import { table } from '../../rig/markdown';
import { floor, frameFloor } from '../contenders/floor';
import { median, ratio, spread } from '../figures';
import type { Round } from '../stand';
import type { Contender } from '../table';

interface Column {
  head: string;
  of(round: Round): number;
  /** Adds a column that compares it with each base's. */
  compared?: true;
  medianOnly?: true;
}

export const CPU: Column = { head: 'CPU ms per action', of: ({ cpu }) => cpu, compared: true };
export const POSTGRES: Column = {
  head: 'Of that, Postgres',
  of: (round) => round.postgresCpu,
  medianOnly: true,
};
export const BYTES: Column = { head: 'Bytes per socket', of: ({ bytes }) => bytes, medianOnly: true };
export const RATE: Column = { head: 'Actions a second', of: ({ perSecond }) => perSecond, medianOnly: true };
export const TIME: Column = {
  head: 'ms to the last socket',
  of: ({ times }) => median(times),
  compared: true,
};

const FLOORS = { 'emit floor': floor, 'frame floor': frameFloor };

export function report(
  title: string,
  contenders: Contender[],
  results: Round[][],
  columns: Column[],
  bases: Record<string, Contender> = FLOORS,
): void {
  const measured = Object.entries(bases).filter(([, base]) => contenders.includes(base));
  const rows = results.map((rounds, index) => [
    contenders[index]!.name,
    ...columns.flatMap(({ of, compared, medianOnly }) => {
      const values = rounds.map(of);
      const ratios = measured.map(([, base]) =>
        base === contenders[index] ? '' : ratio(values, results[contenders.indexOf(base)]!.map(of)),
      );
      return [medianOnly ? median(values) : spread(values), ...(compared ? ratios : [])];
    }),
  ]);
  const heads = columns.flatMap(({ head, compared }) => [
    head,
    ...(compared ? measured.map(([name]) => `× ${name}`) : []),
  ]);
  console.log(`### ${title}\n\n${table(['Server', ...heads], rows)}\n`);
}
