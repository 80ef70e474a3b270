import { relinkSeat, renewDice, takeSeat } from '../table/acts';
import type { CommandType } from '../commands';
import { runningDuel } from '../play/duel/queries';
import type { Decision } from '../engine/decide';
import { cardGamesDrafts } from '../games/childrens-card-games/testing';
import { duelDrafts } from './duel-drafts';
import { Picker, type Drafts } from './picker';
import { shadowsDrafts } from '../games/shadows-and-friendship/testing';
import { tableDrafts } from './table-drafts';
import type { TestTable } from './test-table';

export interface Move {
  /** Null for a spectator. */
  seatId: string | null;
  /** Plain JSON without an `id`. It may be malformed. */
  command: { type: string };
}

const drafts = {
  'childrens-card-games': { ...tableDrafts, ...duelDrafts, ...cardGamesDrafts },
  'shadows-and-friendship': { ...tableDrafts, ...duelDrafts, ...shadowsDrafts },
};
const everyDraft: Drafts = { ...drafts['shadows-and-friendship'], ...drafts['childrens-card-games'] };

/** How often a type comes up, against 3 for the rest. What cuts play short is rare. */
const weights: Partial<Record<CommandType, number>> = {
  'action.undo': 14,
  'trap.set': 8,
  'move.declare': 6,
  'conflict.reword': 5,
  'character.edit': 6,
  'character.retire': 2,
  'duel.cancel': 1,
  'duel.concede': 1,
  'scene.end': 1,
  'episode.end': 1,
  'story.end': 1,
  'seat.remove': 1,
  'seat.promote': 1,
};

const junk = [
  null,
  -1,
  1.5,
  1e21,
  '',
  ' ',
  'a\0b',
  '\ud800',
  'x'.repeat(20_001),
  [],
  [[]],
  {},
  true,
  '__proto__',
];

/** Plays every seat of a table from a seed: mostly legal moves, some by the wrong person, and some malformed. */
export class RandomPlayer {
  private readonly pick: Picker;
  private readonly drafts: Partial<Drafts>;
  private readonly types: CommandType[];

  constructor(
    private readonly table: TestTable,
    seed = 'seed',
  ) {
    this.pick = new Picker(table, seed);
    this.drafts = drafts[table.view.room.ruleset];
    this.types = (Object.keys(this.drafts) as CommandType[]).flatMap((type) =>
      Array<CommandType>(weights[type] ?? 3).fill(type),
    );
  }

  /** Makes up a move, without sending it. */
  next(type = this.nextType()): Move {
    const { pick } = this;
    const { by = pick.view.gm, ...fields }: { by?: string } = (this.drafts[type] ?? everyDraft[type])(pick);
    const anyone = pick.pick([null, ...Object.keys(pick.view.seats)]) ?? null;
    const spoiled = pick.maybe(4, {
      [pick.pick([...Object.keys(fields), 'dice']) ?? 'dice']: pick.pick(junk),
    });
    const command = JSON.parse(JSON.stringify({ type, ...fields, ...spoiled })) as Move['command'];
    return { seatId: pick.percent(8) ? anyone : by, command };
  }

  /** Sends one move, and stores it if it is accepted. `move` is null for an act of the server, such as a new seat. */
  step(): { move: Move | null; decision: Decision } {
    const move = this.pick.percent(2) ? null : this.next();
    const decision = move ? this.table.judge(move.seatId, move.command) : this.serverAct();
    if (decision.ok) this.table.commit(decision);
    return { move, decision };
  }

  play(steps: number): TestTable {
    for (let step = 0; step < steps; step++) this.step();
    return this.table;
  }

  private nextType(): CommandType {
    const { pick } = this;
    if (pick.percent(1)) return pick.pick(Object.keys(everyDraft) as CommandType[]) ?? 'chat.send';
    if (pick.percent(62)) return pick.pick(this.types) ?? 'chat.send';
    const cast = Object.values(pick.view.characters).filter(
      (each) => !each.hidden && !each.retired && !each.dead,
    );
    if (cast.length < 3) return 'character.create';
    if (cast.some(({ pending }) => pending)) return pick.percent(75) ? 'roll.reroll' : 'roll.accept';
    if (cast.some(({ mayDie }) => mayDie) && pick.percent(15)) return 'character.die';
    const duel = runningDuel(pick.view);
    if (duel?.declared?.answered === false && pick.percent(50)) return 'move.pass';
    if (duel?.field.some(({ card }) => !card) && pick.percent(25)) return 'trap.flip';
    return duel || pick.percent(50) ? 'roll.make' : 'duel.start';
  }

  private serverAct(): Decision {
    const { pick, table } = this;
    const { state, surroundings } = table;
    const seatId = table.nextId();
    const tokenHash = `hash-${seatId}`;
    if (pick.percent(40)) return takeSeat(state, { seatId, tokenHash, name: pick.text() }, surroundings);
    if (pick.percent(70)) return relinkSeat(state, { seatId: pick.seat(), tokenHash }, surroundings);
    return renewDice(state, surroundings);
  }
}
