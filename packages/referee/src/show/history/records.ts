import type { EventOf, EventType, TableEvent } from '../../events';
import type { Character } from '../../play/characters/events';
import { sidesOf } from '../../play/duel/queries';

export interface DuelRecord {
  characterId: string;
  wins: number;
  losses: number;
  calledOff: number;
}

/** The events that records are made from. */
export const recordTypes: EventType[] = [
  'duel.ended',
  'tournament.opened',
  'tournament.ended',
  'match.reopened',
];

export function standingEvents(log: TableEvent[]): TableEvent[] {
  return log.filter(({ struck }) => !struck);
}

/** The duels that have ended and stayed so, oldest first. */
export function finishedDuels(log: TableEvent[]): EventOf<'duel.ended'>[] {
  return standingEvents(log).filter((event) => event.type === 'duel.ended');
}

/** The same for tournaments. A result that is taken back reopens its tournament. */
export function finishedTournaments(log: TableEvent[]): EventOf<'tournament.ended'>[] {
  const turns = standingEvents(log).filter(({ type }) => type !== 'duel.ended' && recordTypes.includes(type));
  return turns.flatMap((event, index) =>
    event.type === 'tournament.ended' && turns[index + 1]?.type !== 'match.reopened' ? event : [],
  );
}

/** Everyone who has finished a duel, the best record first. A team's members share its result (D10). */
export function recordsOf(log: TableEvent[]): DuelRecord[] {
  const records = new Map<string, DuelRecord>();
  for (const duel of finishedDuels(log))
    for (const side of sidesOf(duel))
      for (const characterId of side) {
        const record = records.get(characterId) ?? { characterId, wins: 0, losses: 0, calledOff: 0 };
        record[duel.winner === null ? 'calledOff' : duel.winner === side[0] ? 'wins' : 'losses'] += 1;
        records.set(characterId, record);
      }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

/** The characters whom an event brings on the stage, or whose stakes it settles. */
export function appearingIn(event: TableEvent): string[] {
  if (event.type === 'character.entered') return [event.character.id];
  if (event.type === 'character.placed' || event.type === 'conflict.settled') return [event.characterId];
  if (event.type === 'contest.settled') return event.characters;
  return event.type === 'duel.started' || event.type === 'duel.ended' ? sidesOf(event).flat() : [];
}

/** The events that a character's own story is made from, in any game. */
export const storyTypes: EventType[] = [...recordTypes, 'conflict.settled', 'contest.settled'];

/** A character's decided duels, the stakes that fell on it and the tournaments that it won, oldest first. */
export function storyOf({ id }: Character, log: TableEvent[]): TableEvent[] {
  const won: TableEvent[] = finishedTournaments(log).filter(({ champion }) => champion === id);
  return standingEvents(log).filter((event) => {
    if (event.type === 'duel.ended' && event.winner === null) return false;
    return won.includes(event) || (storyTypes.includes(event.type) && appearingIn(event).includes(id));
  });
}
