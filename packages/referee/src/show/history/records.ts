import type { EventOf, TableEvent } from '../../events';

export interface DuelRecord {
  characterId: string;
  wins: number;
  losses: number;
  calledOff: number;
}

/** The duels that have ended and stayed so, oldest first. */
export function finishedDuels(log: TableEvent[]): EventOf<'duel.ended'>[] {
  return log.filter((event) => event.type === 'duel.ended').filter((event) => !event.struck);
}

/** Everyone who has finished a duel, the best record first. */
export function recordsOf(log: TableEvent[]): DuelRecord[] {
  const records = new Map<string, DuelRecord>();
  for (const { duelists, winner } of finishedDuels(log))
    for (const characterId of duelists) {
      const record = records.get(characterId) ?? { characterId, wins: 0, losses: 0, calledOff: 0 };
      record[winner === null ? 'calledOff' : winner === characterId ? 'wins' : 'losses'] += 1;
      records.set(characterId, record);
    }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}
