import { z } from 'zod';
import type { Command } from '../../commands';
import { command } from '../../engine/command';
import { id, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom } from '../../engine/transaction';
import type { View } from '../../view';
import { castOfPlan, kindOfPlan, openPlacesOf, type Plan } from './queries';
import { plan, prepLabel, prepNotes } from './shapes';

const place = whole(0, limits.runSheet);
const changes = z.strictObject({ plan, label: prepLabel, notes: prepNotes, done: z.boolean() }).partial();

/** All of these are for the GM alone. */
export const runSheetEvents = {
  'prep.added': { itemId: id, place, plan, label: prepLabel, notes: prepNotes },
  /** With `ran`, Go has ticked it off. */
  'prep.edited': { itemId: id, changes, ran: yes },
  'prep.moved': { itemId: id, place },
  'prep.removed': { itemId: id },
};

function entrancesOf(view: View, characterIds: string[]): Command[] {
  return [...new Set(characterIds)].flatMap((characterId): Command[] =>
    view.characters[characterId]?.hidden ? [{ type: 'character.enter', characterId }] : [],
  );
}

function mustFillOpenPlaces(plan: Plan, stepUp: string[][]): void {
  const places = openPlacesOf(plan);
  if (stepUp.length > places.length)
    refuseFields({ path: 'stepUp', code: 'too_many', values: { max: places.length } });
  for (const [index, { min, max }] of places.entries()) {
    const { length } = stepUp[index] ?? [];
    if (length < min || length > max)
      refuseFields({
        path: `stepUp.${index}`,
        code: length < min ? 'too_few' : 'too_many',
        values: { min, max },
      });
  }
}

export const runSheetCommands = {
  'prep.add': command({
    gm: true,
    fields: { plan, label: prepLabel.default(''), notes: prepNotes.default(''), place: place.optional() },
    run(tx, { id: itemId, plan, label, notes, place }) {
      const { length } = Object.keys(tx.view.runSheet);
      mustHaveRoom(length, limits.runSheet);
      tx.emit(
        { type: 'prep.added', itemId, place: Math.min(place ?? length, length), plan, label, notes },
        'gm',
      );
    },
  }),

  'prep.edit': command({
    gm: true,
    fields: { itemId: id, ...changes.shape },
    run(tx, { itemId, plan, label, notes, done }) {
      const old = mustFind(tx.view.runSheet, itemId);
      const now = {
        plan: plan ?? old.plan,
        label: label ?? old.label,
        notes: notes ?? old.notes,
        done: done ?? old.done,
      };
      tx.emit({ type: 'prep.edited', itemId, changes: now }, 'gm');
    },
  }),

  'prep.move': command({
    gm: true,
    fields: { itemId: id, place },
    run(tx, { itemId, place }) {
      mustFind(tx.view.runSheet, itemId);
      tx.emit({ type: 'prep.moved', itemId, place }, 'gm');
    },
  }),

  'prep.remove': command({
    gm: true,
    fields: { itemId: id },
    run(tx, { itemId }) {
      mustFind(tx.view.runSheet, itemId);
      tx.emit({ type: 'prep.removed', itemId }, 'gm');
    },
  }),

  /** Does all of an item or none of it. A duel, conflict, contest or tournament takes this command's id. */
  'prep.go': command({
    gm: true,
    fields: { itemId: id, stepUp: z.array(z.array(id).max(limits.knockout)).max(2).default([]) },
    run(tx, { id: commandId, itemId, stepUp }) {
      const { view } = tx;
      const { plan, done } = mustFind(view.runSheet, itemId);
      if (done) refuse('already_run');
      mustFillOpenPlaces(plan, stepUp);
      const entrances = entrancesOf(view, [...castOfPlan(plan), ...stepUp.flat()]);
      for (const step of kindOfPlan(plan).go(plan, { view, id: commandId, stepUp, entrances })) {
        // An NPC who has just entered may claim a role, which bears on the duel that follows.
        tx.game.upkeep?.(tx);
        tx.perform({ ...step, id: step.id ?? tx.newId() });
      }
      tx.emit({ type: 'prep.edited', itemId, changes: { done: true }, ran: true }, 'gm');
    },
  }),
};
