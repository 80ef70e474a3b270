import { SIDE } from '../../engine/side';
import type { Transaction } from '../../engine/transaction';
import type { EventBody, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import type { View } from '../../view';
import { isForDuel } from '../rolls/terms';
import { runningDuel, sidesOf, type Duel } from './queries';

/** The events that a program which knows of one duel would fold into it. */
export const sidedTypes: readonly EventType[] = [
  'duel.started',
  'opening.rolled',
  'opening.settled',
  'duel.moved',
  'duel.corrected',
  'duel.raised',
  'stat.called',
  'life.changed',
  'cheer.helped',
  'duel.ended',
  ...Object.values(gameRules).flatMap((game) => game.sidedTypes ?? []),
];

/** These types and their `side.` forms, for asking the log. */
export function withSideTypes(types: readonly string[]): string[] {
  return [...types, ...sidedTypes.filter((type) => types.includes(type)).map((type) => SIDE + type)];
}

function addressed(view: View, duelId: string, body: EventBody): EventBody {
  const onMainStage = body.type === 'duel.started' ? !runningDuel(view) : view.duel?.id === duelId;
  if (onMainStage && Object.values(view.sideDuels).every(({ phase }) => phase === 'over')) return body;
  const type = !onMainStage && sidedTypes.includes(body.type) ? SIDE + body.type : body.type;
  return { ...body, type, inDuel: duelId } as EventBody & { inDuel: string };
}

/** The command's events are about this duel from here on, or about none. */
export function tagWithDuel(tx: Transaction, duelId: string | undefined): void {
  tx.tagEvent = duelId ? (body): EventBody => addressed(tx.view, duelId, body) : null;
}

export function withDuelTag(tx: Transaction, duelId: string | undefined, act: () => void): void {
  const { tagEvent } = tx;
  tagWithDuel(tx, duelId);
  act();
  tx.tagEvent = tagEvent;
}

/** Whether an event of the log is about a duel. One with no `inDuel` fell while that duel was the only one. */
export function belongsTo(
  event: TableEvent,
  duel: Pick<Duel, 'id' | 'seq' | 'endedAt' | 'duelists' | 'partners'>,
): boolean {
  if (event.inDuel) return event.inDuel === duel.id;
  if (event.seq < duel.seq || event.seq > (duel.endedAt ?? Infinity)) return false;
  if (event.type === 'roll.made') return isForDuel(event.purpose);
  const ofDuels = [...sidedTypes, 'duel.teamed', 'duel.kept'].includes(event.type);
  return (
    ofDuels ||
    ('characterId' in event &&
      sidesOf(duel)
        .flat()
        .includes(event.characterId ?? ''))
  );
}
