import { randomUUID } from 'node:crypto';
import type { Step } from '@plot-armor/protocol/adventure-file';
import type { Entry, Refusal } from '@plot-armor/referee';
import { decideAll, type Inputs, type State } from '@plot-armor/referee/server';
import { pacer } from '../turns';

export type Judged =
  /** `acts` has each step's entries. */
  { ok: true; acts: Entry[][]; state: State } | { ok: false; where: string; refusal: Refusal };

/** Judges the steps in order, making way for other rooms between them. It stores nothing. */
export async function judgeSteps(state: State, steps: Step[], inputs: Inputs): Promise<Judged> {
  const makeWay = pacer();
  const acts: Entry[][] = [];
  for (const { where, seatId, commands } of steps) {
    const withIds = commands.map((command) => ({ id: randomUUID(), ...command }));
    const decision = decideAll(state, { seatId, commands: withIds, ...inputs });
    if (!decision.ok) return { ok: false, where, refusal: decision.error };
    acts.push(decision.entries);
    ({ state } = decision);
    await makeWay();
  }
  return { ok: true, acts, state };
}
