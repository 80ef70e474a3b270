import { matchesOf, type Match, type Tournament } from '@plot-armor/referee';
import { lastRound } from './words';

/** A bracket of more rounds than this is too tall for a stage, so its halves face each other across the final. */
const MOST_UNFOLDED = 4;
/** The share of the width between two columns, in percent. */
const GUTTER = 1.6;

/** All in percent of the drawing. */
export interface Column {
  round: number;
  left: number;
  width: number;
}

export interface Spot extends Column {
  /** Its middle, from the top. */
  middle: number;
}

export interface Tree {
  /** How many matches stand above one another at most. */
  rows: number;
  columns: Column[];
  spots: Record<string, Spot>;
  /** An SVG path from each match to the next. `taken` once a winner has gone along it. */
  lines: { id: string; path: string; taken: boolean }[];
}

/** The rounds being played get the most room for names, and those that nobody has reached the least. */
function weightOf(matches: Match[]): number {
  if (matches.some(({ over, sides }) => !over && sides.some(Boolean))) return 4;
  if (matches.every(({ next, over }) => over && !next)) return 4;
  return matches.some(({ over }) => over) ? 3 : 1.5;
}

function columnsOf(matches: Match[], rounds: number[]): Column[] {
  const weights = rounds.map((round) => weightOf(matches.filter((match) => match.round === round)));
  const unit = (100 - GUTTER * (rounds.length - 1)) / weights.reduce((sum, weight) => sum + weight);
  let left = 0;
  return rounds.map((round, index) => {
    const column = { round, left, width: weights[index]! * unit };
    left += column.width + GUTTER;
    return column;
  });
}

function pathBetween(from: Spot, to: Spot): string {
  const start = from.left < to.left ? from.left + from.width : from.left;
  const end = from.left < to.left ? to.left : to.left + to.width;
  return `M${start} ${from.middle}H${(start + end) / 2}V${to.middle}H${end}`;
}

/** Where a knock-out's matches are drawn. A bye leaves its place in the first round empty. */
export function treeOf(tournament: Tournament): Tree {
  const matches = matchesOf(tournament);
  const last = lastRound(tournament);
  const folded = last > MOST_UNFOLDED;
  const rounds = Array.from({ length: last }, (_, index) => index + 1);
  const columns = columnsOf(matches, folded ? [...rounds, ...rounds.slice(0, -1).reverse()] : rounds);
  const heightOf = (round: number): number => Math.max(1, 2 ** (last - round - Number(folded)));
  const slotOf = ({ next }: Match): number =>
    next ? 2 * slotOf(tournament.matches[next.matchId]!) + next.side : 0;

  function spotOf(match: Match): Spot {
    const [slot, height] = [slotOf(match), heightOf(match.round)];
    const column = columns.at(slot < height ? match.round - 1 : -match.round)!;
    return { ...column, middle: (100 * ((slot % height) + 0.5)) / height };
  }

  const spots = Object.fromEntries(matches.map((match) => [match.id, spotOf(match)]));
  const lines = matches.flatMap(({ id, next, winner }) =>
    next ? { id, path: pathBetween(spots[id]!, spots[next.matchId]!), taken: winner !== null } : [],
  );
  return { rows: heightOf(1), columns, spots, lines };
}
