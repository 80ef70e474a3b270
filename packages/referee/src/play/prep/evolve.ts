import type { Reducers } from '../../engine/evolve';
import { patch } from '../../engine/records';
import type { View } from '../../view';
import type { Sheet } from '../characters/events';
import type { Plan } from './shapes';

/** One item of the GM's run sheet. */
export interface Prepared {
  id: string;
  /** From 0, down the sheet. */
  place: number;
  plan: Plan;
  /** What the GM calls it, if anything. */
  label: string;
  notes: string;
  done: boolean;
}

/** An NPC that a player has written up. */
export interface Suggestion {
  id: string;
  seq: number;
  by: string;
  sheet: Sheet;
  portrait: string | null;
  /** How their character knows this one. */
  note: string;
}

export function runSheetOf({ runSheet }: View): Prepared[] {
  return Object.values(runSheet).sort((a, b) => a.place - b.place);
}

/** Numbers the items again, with this one at `place`. */
function putAt(view: View, item: Prepared | undefined, place: number): void {
  const items = runSheetOf(view).filter(({ id }) => id !== item?.id);
  if (item) items.splice(place, 0, item);
  for (const [index, each] of items.entries()) each.place = index;
}

export const prepReducers: Reducers = {
  'prep.added'(view, { itemId: id, place, plan, label, notes }) {
    view.runSheet[id] = { id, place, plan, label, notes, done: false };
    putAt(view, view.runSheet[id], place);
  },
  'prep.edited': ({ runSheet }, { itemId, changes }) => patch(runSheet[itemId], changes),
  'prep.moved': (view, { itemId, place }) => putAt(view, view.runSheet[itemId], place),
  'prep.removed'(view, { itemId }) {
    delete view.runSheet[itemId];
    putAt(view, undefined, 0);
  },
  'character.noted'({ characterNotes }, { characterId, text }) {
    if (text) characterNotes[characterId] = text;
    else delete characterNotes[characterId];
  },
  'character.discarded'({ characterNotes }, { characterId }) {
    delete characterNotes[characterId];
  },
  'npc.suggested'({ suggestions }, { seq, suggestionId: id, by, sheet, portrait, note }) {
    suggestions[id] = { id, seq, by, sheet, portrait, note };
  },
  'suggestion.closed'({ suggestions }, { suggestionId }) {
    delete suggestions[suggestionId];
  },
};
