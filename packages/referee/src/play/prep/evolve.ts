import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';
import type { View } from '../../view';
import type { Sheet } from '../characters/events';
import type { Look } from '../characters/look';
import type { Plan } from './queries';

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
  /** When it was ticked off, and whether Go did that. */
  finished?: { seq: number; story: number; episode: number; ran: boolean };
}

/** An NPC that a player has written up. */
export interface Suggestion {
  id: string;
  seq: number;
  by: string;
  sheet: Sheet;
  portrait: string | null;
  look?: Look;
  /** How their character knows this one. */
  note: string;
}

export function runSheetOf({ runSheet }: View): Prepared[] {
  return Object.values(runSheet).sort((a, b) => a.place - b.place);
}

/** Numbers the items again, with this one at `place`. */
function putAt(edit: Edit, itemId: string, place: number): void {
  const ids = runSheetOf(edit.view).flatMap(({ id }) => (id === itemId ? [] : id));
  if (itemId in edit.view.runSheet) ids.splice(place, 0, itemId);
  for (const [index, id] of ids.entries()) edit.at('runSheet', id).set({ place: index });
}

export const prepReducers: Reducers = {
  'prep.added'(edit, { itemId: id, place, plan, label, notes }) {
    edit.at('runSheet').put(id, { id, place, plan, label, notes, done: false });
    putAt(edit, id, place);
  },
  'prep.edited'(edit, { seq, itemId, changes, ran = false }) {
    const { runSheet, time } = edit.view;
    const item = edit.at('runSheet', itemId);
    item.set(changes);
    if (changes.done === false) item.set({ finished: undefined });
    else if (changes.done && !runSheet[itemId]?.done)
      item.set({ finished: { seq, story: time.story.number, episode: time.episode.number, ran } });
  },
  'prep.moved': (edit, { itemId, place }) => putAt(edit, itemId, place),
  'prep.removed'(edit, { itemId }) {
    edit.at('runSheet').remove(itemId);
    putAt(edit, itemId, 0);
  },
  'character.noted'(edit, { characterId, text }) {
    if (text) edit.at('characterNotes').put(characterId, text);
    else edit.at('characterNotes').remove(characterId);
  },
  'character.discarded': (edit, { characterId }) => edit.at('characterNotes').remove(characterId),
  'npc.suggested': (edit, { seq, suggestionId: id, by, sheet, portrait, look, note }) =>
    edit.at('suggestions').put(id, { id, seq, by, sheet, portrait, ...optional('look', look), note }),
  'suggestion.closed': (edit, { suggestionId }) => edit.at('suggestions').remove(suggestionId),
};
