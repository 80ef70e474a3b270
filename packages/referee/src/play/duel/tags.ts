import { flag } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import type { EventBody, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import type { View } from '../../view';
import { isForDuel } from '../rolls/terms';
import { runningDuel, sidesOf, type Duel } from './queries';

/** The events that change a duel. They also say whether it is `alongside` the main stage. */
export const duelChangingTypes: readonly EventType[] = [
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
  ...Object.values(gameRules).flatMap((game) => game.duelChangingTypes ?? []),
];

function tagged(view: View, duelId: string, body: EventBody): EventBody & Pick<TableEvent, 'inDuel'> {
  const onMainStage = body.type === 'duel.started' ? !runningDuel(view) : view.duel?.id === duelId;
  const alongside = !onMainStage && duelChangingTypes.includes(body.type);
  return { inDuel: duelId, ...body, ...flag('alongside', alongside) };
}

/** The command's events are about this duel from here on, or about none. */
export function tagWithDuel(tx: Transaction, duelId: string | undefined): void {
  tx.tagEvent = duelId ? (body): EventBody => tagged(tx.view, duelId, body) : null;
}

export function withDuelTag(tx: Transaction, duelId: string | undefined, act: () => void): void {
  const { tagEvent } = tx;
  tagWithDuel(tx, duelId);
  act();
  tx.tagEvent = tagEvent;
}

/** Whether an event of the log is about a duel. Stored events may lack `inDuel` where their duel was the only one. */
export function belongsTo(
  event: TableEvent,
  duel: Pick<Duel, 'id' | 'seq' | 'endedAt' | 'duelists' | 'partners'>,
): boolean {
  if (event.inDuel) return event.inDuel === duel.id;
  if (event.seq < duel.seq || event.seq > (duel.endedAt ?? Infinity)) return false;
  if (event.type === 'roll.made') return isForDuel(event.purpose);
  const ofDuels = [...duelChangingTypes, 'duel.teamed', 'duel.kept'].includes(event.type);
  return (
    ofDuels ||
    ('characterId' in event &&
      sidesOf(duel)
        .flat()
        .includes(event.characterId ?? ''))
  );
}
