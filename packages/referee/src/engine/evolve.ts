import { create, type Patches } from 'mutative';
import type { EventOf, EventType, TableEvent } from '../events';
import { editors, reducers } from '../reducers';
import type { View } from '../view';
import { type Edit, Editing } from './edits';
import { plainEvent } from './side';

/** A reducer edits a draft of the view. It records a fact and never judges it again. */
export type Reducers = { [Type in EventType]?: (view: View, event: EventOf<Type>) => void };

function byType<Result>(subjects: object[]): Map<string, ((view: View, event: TableEvent) => Result)[]> {
  const found = new Map<string, ((view: View, event: TableEvent) => Result)[]>();
  for (const [type, step] of subjects.flatMap(Object.entries))
    found.set(type, [...(found.get(type) ?? []), step]);
  return found;
}

const editorsOf = byType<Edit[]>(editors);
const reducersOf = byType<void>(reducers);

/** As `evolve`, with the patches that lead back. Editors all read the view as it was, and reducers follow them. */
export function evolveReversibly(view: View, sent: TableEvent): [view: View, inverse: Patches<true>] {
  const event = plainEvent(sent);
  const editing = new Editing(view);
  for (const editor of editorsOf.get(event.type) ?? [])
    for (const edit of editor(view, event)) editing.apply(edit);
  const { view: next, inverse } = editing;
  const steps = reducersOf.get(event.type);
  if (!steps) return [next, inverse];
  const [drafted, , back] = create(next, (draft) => steps.forEach((step) => step(draft, event)), {
    enablePatches: true,
  });
  return [drafted, [...back, ...inverse]];
}

/** The view after an event. The old view is untouched, and events that only belong in the log leave it as it is. */
export function evolve(view: View, event: TableEvent): View {
  return evolveReversibly(view, event)[0];
}

/** Whether events of this one's type can be folded by `evolveTogether`. */
export function isEditsOnly({ type }: TableEvent): boolean {
  return editorsOf.has(type) && !reducersOf.has(type);
}

/** The view after several such events of one type. A record that they all change is copied once, not for each. */
export function evolveTogether(view: View, events: TableEvent[]): View {
  const editing = new Editing(view);
  for (const event of events)
    for (const edit of editorsOf.get(event.type)!.flatMap((editor) => editor(editing.view, event)))
      editing.apply(edit);
  return editing.view;
}
