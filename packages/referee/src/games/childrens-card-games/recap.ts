// What the recap says of injuries and deaths, which is what still stood after the episode's edits and corrections.
import type { EventOf, EventType, TableEvent } from '../../events';
import type { Injury } from './shapes';

export const retoldBy: EventType[] = ['injury.edited', 'character.corrected', 'character.recovered'];

/** Stored corrections may have given every injury a new id, so an injury is also known by its words. */
function findIn(injuries: Injury[], { id, severity, kind, note }: Injury): Injury | undefined {
  return (
    injuries.find((each) => each.id === id) ??
    injuries.find(
      (each) => each.id > id && each.severity === severity && each.kind === kind && each.note === note,
    )
  );
}

/** An injury as it was last worded before it healed, or undefined where the GM corrected it away. */
function lastWording(dealt: Injury, later: TableEvent[]): Injury | undefined {
  let injury: Injury | undefined = dealt;
  for (const event of later) {
    const id: number = injury.id;
    if (event.type === 'character.recovered' && event.healed.some((each) => each.id === id)) break;
    if (event.type === 'injury.edited' && event.injury.id === id) injury = event.injury;
    if (event.type === 'character.corrected' && event.changes.injuries)
      injury = findIn(event.changes.injuries, injury);
    if (!injury) break;
  }
  return injury;
}

function wasTakenBack(field: 'dead' | 'incapacitated', later: TableEvent[]): boolean {
  return later.some((event) => event.type === 'character.corrected' && event.changes[field] === false);
}

/** A roll is told only for its injury. A minor one that nobody described is bookkeeping, as it heals with the scene. */
function retellRoll(event: EventOf<'roll.settled'>, later: TableEvent[]): TableEvent | null {
  const injury = event.injury && lastWording(event.injury, later);
  if (!injury || (injury.severity === 'minor' && !injury.note)) return null;
  const { incapacitated, ...standing } = event;
  return { ...(wasTakenBack('incapacitated', later) ? standing : event), injury };
}

export function retell(event: TableEvent, log: TableEvent[]): TableEvent | null {
  if (event.type !== 'roll.settled' && event.type !== 'character.died') return event;
  const later = log.filter(
    (each) => each.seq > event.seq && 'characterId' in each && each.characterId === event.characterId,
  );
  if (event.type === 'roll.settled') return retellRoll(event, later);
  return wasTakenBack('dead', later) ? null : event;
}
