import type { EventOf, EventType, TableEvent, View } from '@plot-armor/referee';

/** The latest event of these types after `since` that has not been undone. */
export function latest<Type extends EventType>(
  events: TableEvent[],
  types: Type[],
  since = 0,
): EventOf<Type> | undefined {
  const wanted = (event: TableEvent): boolean => (types as EventType[]).includes(event.type);
  return events.findLast((event) => event.seq > since && !event.struck && wanted(event)) as
    EventOf<Type> | undefined;
}

/** A finished duel keeps the stage until the story moves on. */
export function showsDuel({ duel, time }: View, events: TableEvent[]): boolean {
  if (!duel || duel.phase !== 'over') return duel !== null;
  const movesOn: EventType[] = [
    'conflict.opened',
    'roll.made',
    'duel.proposed',
    'scene.pictured',
    'handout.revealed',
  ];
  return latest(events, ['duel.ended', ...movesOn], time.scene.since)?.type === 'duel.ended';
}

/** What was last said with a move. It stays up through that character's rolls until someone else acts. */
export function lastWords(
  events: TableEvent[],
  since: number,
): { characterId: string; narration: string } | null {
  let speaker: string | undefined;
  for (const event of events.toReversed()) {
    if (event.seq <= since) break;
    if (event.struck || (event.type !== 'roll.made' && event.type !== 'move.declared')) continue;
    if ((speaker ??= event.characterId) !== event.characterId) break;
    if (event.narration) return { characterId: speaker, narration: event.narration };
  }
  return null;
}
