import { z } from 'zod';
import { command } from '../../engine/command';
import { digest, id, line, seq, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { rulesets } from '../../games/rulesets';
import { gameFields } from '../../games/shapes';
import { displaySettings, roomPurposes, tracks, type HouseRules, type Settings } from './settings';

export const roomTitle = line(limits.title);
export const roomKey = z.enum(['invite', 'watch']);

export const settingChanges = z
  .strictObject({
    freeRolls: z.boolean(),
    finalRollForgives: z.boolean(),
    cheersHelp: z.boolean(),
    proposalsStart: z.boolean(),
    track: z.literal(tracks),
    ...gameFields('houseRules'),
    lifeFollows: z.boolean(),
    tvEdit: z.boolean(),
    reactions: z.boolean(),
    suggestions: z.boolean(),
    winChance: z.boolean(),
  })
  .partial();

export const roomEvents = {
  /** `language` is the one that a practice room's rival speaks. */
  'room.opened': {
    title: roomTitle,
    ruleset: z.enum(rulesets),
    gm: id.or(z.literal('')),
    practice: yes,
    language: line(35).optional(),
    purpose: z.enum(roomPurposes).optional(),
  },
  'room.renamed': { title: roomTitle },
  'room.locked': { locked: z.boolean() },
  'room.imported': {},
  'settings.changed': { changes: settingChanges },
  'key.salted': { key: roomKey, salt: digest },
  'key.replaced': { key: roomKey },
  /** A seat has made a share key: to the duel that started at `startedAt`, or to an episode. */
  'replay.shared': {
    by: id,
    startedAt: seq.optional(),
    duelists: z.tuple([id, id]).optional(),
    story: seq.optional(),
    episode: seq.optional(),
  },
};

export function saltKey(tx: Transaction, key: 'invite' | 'watch'): void {
  tx.emit({ type: 'key.salted', key, salt: tx.dice.salt() }, 'server');
}

/** The house rules among these changes. One that the room's game does not have is refused. */
export function houseRulesIn(tx: Transaction, changes: Partial<Settings>): (keyof HouseRules)[] {
  const keys = (Object.keys(changes) as (keyof Settings)[]).filter((key) => changes[key] !== undefined);
  const rules = tx.game.rules.houseRules.filter((rule) => keys.includes(rule));
  const foreign = keys.find((key) => ![...rules, ...displaySettings].includes(key));
  return foreign ? refuseFields({ path: `settings.${foreign}`, code: 'unknown_field' }) : rules;
}

export const roomCommands = {
  'room.rename': command({
    gm: true,
    fields: { title: roomTitle },
    run: (tx, { title }) => tx.emit({ type: 'room.renamed', title }),
  }),

  'room.lock': command({
    gm: true,
    fields: { locked: z.boolean() },
    run: (tx, { locked }) => tx.emit({ type: 'room.locked', locked }),
  }),

  'key.replace': command({
    gm: true,
    fields: { key: roomKey },
    run(tx, { key }) {
      saltKey(tx, key);
      tx.emit({ type: 'key.replaced', key }, 'seated');
    },
  }),
};
