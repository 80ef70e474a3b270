import { create } from 'mutative';
import { characterReducers } from '../play/characters/evolve';
import { conflictReducers } from '../play/conflicts/evolve';
import { duelReducers } from '../play/duel/evolve';
import type { EventOf, EventType, TableEvent } from '../events';
import { cardGamesReducers } from '../games/childrens-card-games/evolve';
import { shadowsReducers } from '../games/shadows-and-friendship/evolve';
import { handoutReducers } from '../table/handouts/evolve';
import { rollReducers } from '../play/rolls/evolve';
import { roomReducers } from '../table/room/evolve';
import { safetyReducers } from '../table/safety/evolve';
import { seatReducers } from '../table/seats/evolve';
import { type Reducer, type Reversible, shortcut } from '../shortcuts';
import { stakesReducers } from '../play/stakes/evolve';
import { timeReducers } from '../table/time/evolve';
import type { View } from '../view';

/** A reducer edits a draft of the view. It records a fact and never judges it again. */
export type Reducers = { [Type in EventType]?: (view: View, event: EventOf<Type>) => void };

export const reducers = new Map(
  [
    roomReducers,
    seatReducers,
    safetyReducers,
    handoutReducers,
    timeReducers,
    characterReducers,
    stakesReducers,
    conflictReducers,
    rollReducers,
    duelReducers,
    cardGamesReducers,
    shadowsReducers,
  ].flatMap((subject) => Object.entries(subject) as [string, Reducer][]),
);

/** The view after an event. The old view is untouched, and events that only belong in the log leave it as it is. */
export function evolve(view: View, event: TableEvent): View {
  const reducer = reducers.get(event.type);
  if (!reducer) return view;
  return shortcut(view, event, reducer)?.[0] ?? create(view, (draft) => void reducer(draft, event));
}

/** As `evolve`, with the patches that lead back. */
export function evolveReversibly(view: View, event: TableEvent): Reversible {
  const reducer = reducers.get(event.type);
  if (!reducer) return [view, []];
  const quick = shortcut(view, event, reducer);
  if (quick) return quick;
  const [next, , inverse] = create(view, (draft) => void reducer(draft, event), { enablePatches: true });
  return [next, inverse];
}
