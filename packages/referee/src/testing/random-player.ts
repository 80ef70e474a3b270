import type { CommandType } from '../commands';
import { hasGm } from '../engine/audience';
import type { Decision } from '../decide';
import { isInPlay } from '../play/characters/hindrances';
import { runningDuels } from '../play/duel/queries';
import { deletePicture, relinkSeat, renewDice, shareReplay, takeSeat } from '../acts';
import { duelDrafts } from './duel-drafts';
import { gameDrafts } from './games';
import { groupDrafts } from './group-drafts';
import { Picker, type Drafts, type GameDrafts } from './picker';
import { prepDrafts } from './prep-drafts';
import { requestDrafts } from './request-drafts';
import { tableDrafts } from './table-drafts';
import type { TestTable } from './test-table';

export interface Move {
  /** Null for a spectator. */
  seatId: string | null;
  /** Plain JSON without an `id`. It may be malformed. */
  command: { type: string };
}

const shared: Partial<Drafts> = {
  ...tableDrafts,
  ...duelDrafts,
  ...groupDrafts,
  ...prepDrafts,
  ...requestDrafts,
};
const everyDraft: Partial<Drafts> = Object.assign(
  {},
  shared,
  ...Object.values(gameDrafts).map(({ drafts }) => drafts),
);

/** How often a type comes up, against 3 for the rest. What cuts play short is rare. */
const weights: Partial<Record<CommandType, number>> = {
  'action.undo': 14,
  'duel.start': 6,
  'match.award': 6,
  'tournament.close': 1,
  'duel.feature': 2,
  'conflict.reword': 5,
  'character.edit': 6,
  'character.retire': 2,
  'duel.cancel': 1,
  'duel.concede': 2,
  'scene.end': 1,
  'episode.end': 1,
  'story.end': 1,
  'seat.remove': 1,
  'seat.promote': 1,
  'prep.add': 6,
  'prep.go': 6,
  'proposal.accept': 8,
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
  private readonly game: GameDrafts | undefined;
  private readonly types: CommandType[];

  constructor(
    private readonly table: TestTable,
    seed = 'seed',
  ) {
    this.pick = new Picker(table, seed);
    this.game = gameDrafts[table.view.room.ruleset];
    this.drafts = { ...shared, ...this.game?.drafts };
    this.types = (Object.keys(this.drafts) as CommandType[]).flatMap((type) =>
      Array<CommandType>(this.game?.weights?.[type] ?? weights[type] ?? 3).fill(type),
    );
  }

  /** Makes up a move, without sending it. */
  next(wanted?: CommandType): Move {
    const { pick } = this;
    pick.duel = pick.pick(runningDuels(pick.view));
    const type = wanted ?? this.nextType();
    const { by = pick.view.gm || pick.seat(), ...fields }: { by?: string } =
      (this.drafts[type] ?? everyDraft[type])?.(pick) ?? {};
    const anyone = pick.pick([null, ...Object.keys(pick.view.seats)]) ?? null;
    const spoiled = pick.maybe(4, {
      [pick.pick([...Object.keys(fields), 'dice']) ?? 'dice']: pick.pick(junk),
    });
    const command = JSON.parse(JSON.stringify({ type, ...fields, ...spoiled })) as Move['command'];
    return { seatId: pick.percent(8) ? anyone : by, command };
  }

  /** Sends one move, and stores it if it is accepted. `move` is null for an act of the server, such as a new seat. */
  step(wanted?: CommandType): { move: Move | null; decision: Decision } {
    const move = this.pick.percent(2) ? null : this.next(wanted);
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
    if (!hasGm(pick.view) && pick.percent(20)) return pick.pick(['request.make', 'proposal.accept']);
    if (pick.percent(1)) return pick.pick(Object.keys(everyDraft) as CommandType[]) ?? 'chat.send';
    if (pick.percent(62)) return pick.pick(this.types) ?? 'chat.send';
    const cast = Object.values(pick.view.characters).filter(isInPlay);
    if (cast.length < 3 || (cast.length < 9 && pick.percent(25))) return 'character.create';
    const isOpen = pick.duel ?? Object.keys(pick.view.contests).length > 0;
    return this.game?.pressing?.(pick) ?? (pick.percent(isOpen ? 88 : 30) ? 'roll.make' : 'duel.start');
  }

  private serverAct(): Decision {
    const { pick, table } = this;
    const { state, inputs } = table;
    const seatId = table.nextId();
    const tokenHash = `hash-${seatId}`;
    const { duel, time } = pick.view;
    if (pick.percent(20)) {
      const replay = duel?.endedAt
        ? { startedAt: duel.seq, duelists: duel.duelists }
        : { story: time.story.number, episode: time.episode.number };
      return shareReplay(state, { by: pick.seat(), ...replay }, inputs);
    }
    const picture = pick.picture();
    if (picture) return deletePicture(state, { seatId: pick.seat(), picture }, inputs);
    if (pick.percent(40)) return takeSeat(state, { seatId, tokenHash, name: pick.text() }, inputs);
    if (pick.percent(70)) return relinkSeat(state, { seatId: pick.seat(), tokenHash }, inputs);
    return renewDice(state, inputs);
  }
}
