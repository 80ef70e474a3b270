import type { Command } from '../commands';
import { decide, lineNeeded, type Decision } from '../decide';
import { present } from '../engine/present';
import type { Refusal } from '../engine/refusal';
import type { Inputs } from '../engine/transaction';
import type { Entry, TableEvent } from '../events';
import type { Ruleset } from '../games/rulesets';
import { emptyState, type State } from '../state';
import { openRoom, takeSeat } from '../acts';
import type { View } from '../view';
import { viewFor } from '../view-for';
import { testDice, type TestDice } from './dice';

/** So that a write to committed state throws, in whichever test makes it. */
function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** A room in memory with a GM and two players, driven through the real referee. Ids count up, so runs repeat. */
export class TestTable {
  state: State = emptyState;
  readonly log: Entry[] = [];
  readonly dice: TestDice;
  readonly gm: string;
  readonly ann: string;
  readonly bob: string;
  /** The id of the latest command, which is also the id of what it made. */
  lastId = '';
  private ids = 0;

  /** With `hasGm` false, the seat `gm` is the host's. */
  constructor(ruleset: Ruleset, seed?: string, hasGm = true) {
    this.dice = testDice(seed);
    this.gm = this.nextId();
    this.commit(
      openRoom(
        { title: 'Test table', ruleset, name: 'GM', seatId: this.gm, tokenHash: 'gm', gm: hasGm },
        this.inputs,
      ),
    );
    this.ann = this.seat('Ann');
    this.bob = this.seat('Bob');
  }

  /** The server's view, secrets and all. */
  get view(): View {
    return this.state.view;
  }

  get inputs(): Inputs {
    return { at: Date.UTC(2026, 0, 1) + this.state.seq * 1000, dice: this.dice };
  }

  nextId(): string {
    return `00000000-0000-4000-8000-${String(++this.ids).padStart(12, '0')}`;
  }

  seat(name: string): string {
    const seatId = this.nextId();
    this.commit(takeSeat(this.state, { seatId, name, tokenHash: name }, this.inputs));
    return seatId;
  }

  /** Stores an accepted decision and gives its events. A refusal throws. */
  commit(decision: Decision): TableEvent[] {
    if (!decision.ok) throw new Error(`Refused: ${JSON.stringify(decision.error)}`);
    this.state = freeze(decision.state);
    this.log.push(...decision.entries);
    return decision.entries.map(({ event }) => event);
  }

  /** Judges a command without storing it. `faces` are what the dice will show. */
  judge(seatId: string | null, command: object, ...faces: number[]): Decision {
    this.lastId = this.nextId();
    this.dice.script.splice(0, Infinity, ...faces);
    const needed = lineNeeded(command);
    const line = needed === null ? null : this.log.find(({ event }) => event.seq === needed);
    return decide(this.state, {
      seatId,
      command: { id: this.lastId, ...command },
      line,
      ...this.inputs,
    });
  }

  send(seatId: string, command: Command, ...faces: number[]): TableEvent[] {
    return this.commit(this.judge(seatId, command, ...faces));
  }

  /** Sends a command and gives the id of what it made. */
  make(seatId: string, command: Command, ...faces: number[]): string {
    this.send(seatId, command, ...faces);
    return this.lastId;
  }

  /** Why a command is refused, or null where it would be accepted. */
  refusal(seatId: string | null, command: object): Refusal | null {
    const decision = this.judge(seatId, command);
    return decision.ok ? null : decision.error;
  }

  viewOf(seatId: string | null): View {
    return viewFor(this.state, { seatId });
  }

  logOf(seatId: string | null): TableEvent[] {
    return this.log.flatMap((entry) => present(this.state, entry, { seatId }) ?? []);
  }
}
