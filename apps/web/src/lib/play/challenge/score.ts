import type { Duel, TableEvent, View } from '@plot-armor/referee';

/** The duels that each of this duel's two players has won against the other, with whichever characters. */
export function scoreOf(view: View, { duelists }: Duel, events: TableEvent[]): number[] {
  const playerOf = (id: string | null): string | null => view.characters[id ?? '']?.seatId ?? id;
  const players = duelists.map(playerOf);
  const winners = events.flatMap((event) =>
    event.type === 'duel.ended' &&
    !event.struck &&
    players.every((each) => event.duelists.map(playerOf).includes(each))
      ? [playerOf(event.winner)]
      : [],
  );
  return players.map((player) => winners.filter((winner) => winner === player).length);
}
