import { commandRules } from '../commands';
import type { Entry } from '../events';
import { games } from '../games';
import type { State } from '../state';
import { upkeep } from '../upkeep';
import { isGm, isSeated } from './audience';
import { seq } from './fields';
import { ThrownRefusal, type Refusal } from './refusal';
import { Table, type Inputs } from './table';

export type Decision =
  /** `anonymous` entries must be stored without the seat that sent the command. */
  { ok: true; entries: Entry[]; state: State; anonymous: boolean } | { ok: false; error: Refusal };

export interface Request extends Inputs {
  /** Null for a spectator. */
  seatId: string | null;
  /** As it came off the socket. */
  command: unknown;
  /** The stored entry that `lineNeeded` asked for, if there is one. */
  line?: Entry | null;
}

function fieldOf(command: unknown, key: string): unknown {
  return typeof command === 'object' && command !== null
    ? (command as Record<string, unknown>)[key]
    : undefined;
}

/** The `seq` of the old entry that a command is about. Old lines live in the log, so the caller fetches it. */
export function lineNeeded(command: unknown): number | null {
  const type = fieldOf(command, 'type');
  if (type !== 'chat.hide' && type !== 'dice.reveal') return null;
  return seq.safeParse(fieldOf(command, 'seq')).data ?? null;
}

/** Runs one act to its end: all of its events, or a refusal and none. */
export function conclude(table: Table, act: () => void, anonymous = false): Decision {
  try {
    act();
    upkeep(table);
    return { ok: true, entries: table.entries, state: table.state, anonymous };
  } catch (thrown) {
    if (!(thrown instanceof ThrownRefusal)) throw thrown;
    // A refusal after a draw could depend on the die, and so betray the next roll.
    if (table.drawn)
      throw new Error(`Refused (${thrown.refusal.code}) after a die was drawn`, { cause: thrown });
    return { ok: false, error: thrown.refusal };
  }
}

export function decide(state: State, request: Request): Decision {
  const { seatId, command } = request;
  const { view } = state;
  if (!isSeated(view, seatId)) return { ok: false, error: { code: 'forbidden' } };
  const type = fieldOf(command, 'type');
  const rule = typeof type === 'string' ? commandRules[view.room.ruleset].get(type) : undefined;
  if (!rule)
    return { ok: false, error: { code: 'invalid', fields: [{ path: 'type', code: 'not_a_choice' }] } };
  if (rule.gm && !isGm(view, seatId)) return { ok: false, error: { code: 'forbidden' } };
  const table = new Table(state, games[view.room.ruleset], seatId, request, rule.action ?? false);
  return conclude(table, () => rule.judge(table, command), rule.anonymous);
}
