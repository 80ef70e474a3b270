import type { Entry, EventBody, TableEvent } from '../events';
import type { Game } from '../games/game';
import type { Character } from '../play/characters/events';
import { advance, type State } from '../state';
import type { Dice } from '../table/dice/dice';
import type { View } from '../view';
import { controls, isGm, type Audience } from './audience';
import { own } from './records';
import { refuse } from './refusal';

/** What the referee is handed, as it has no clock and no chance of its own. */
export interface Inputs {
  /** Milliseconds since 1970. */
  at: number;
  dice: Dice;
}

const KEYED_BY_COMMAND = [
  'seats',
  'characters',
  'conflicts',
  'contests',
  'sideDuels',
  'proposals',
  'handouts',
  'boundaries',
] as const;

/** The table while one command is being decided. Each emitted event shows in `view` at once. */
export class Table {
  readonly entries: Entry[] = [];
  /** Whether a public die has been drawn, after which nothing may be refused. */
  drawn = false;
  /** Readdresses each event, while the command is about one of several duels. */
  address: ((body: EventBody) => EventBody) | null = null;
  private readonly firstSeq: number;

  constructor(
    public state: State,
    readonly game: Game,
    readonly seatId: string,
    private readonly input: Inputs & { line?: Entry | null },
    private readonly undoable: boolean,
  ) {
    this.firstSeq = state.seq + 1;
  }

  get view(): View {
    return this.state.view;
  }

  get dice(): Dice {
    return this.input.dice;
  }

  /** The old entry that the command names, if there is one. */
  get line(): Entry | null {
    return this.input.line ?? null;
  }

  get isGm(): boolean {
    return isGm(this.view, this.seatId);
  }

  emit(body: EventBody, audience: Audience = 'all'): void {
    this.append(body, audience, this.undoable);
  }

  /** Emits an event that an undo leaves standing. What was revealed, for one, stays known. */
  emitLasting(body: EventBody): void {
    this.append(body, 'all', false);
  }

  /** Draws the next public game roll. Its `draw` must go into the next event. */
  roll(sides: number, count: number): { draw: number; dice: number[] } {
    this.drawn = true;
    const { salt, draws } = this.state.dice;
    return { draw: draws, dice: this.dice.game(salt, draws, sides, count) };
  }

  /** A character that this seat can see. One that is hidden from it is refused like one that does not exist. */
  character(id: string): Character {
    const character = own(this.view.characters, id);
    return character && (!character.hidden || this.isGm) ? character : refuse('not_found');
  }

  /** A character that this seat may act for. */
  controlled(id: string): Character {
    return controls(this.view, this.seatId, id) ? this.character(id) : refuse('forbidden');
  }

  /** An imported room holds things whose commands were never sent to this server. */
  claimId(id: string): void {
    const { view } = this;
    const taken =
      KEYED_BY_COMMAND.some((part) => id in view[part]) ||
      view.duel?.id === id ||
      view.tournament?.id === id ||
      this.game.holdsId(view, id);
    if (taken) refuse('id_taken');
  }

  private append(body: EventBody, audience: Audience, undoable: boolean): void {
    const entry: Entry = {
      event: { seq: this.state.seq + 1, at: this.input.at, ...(this.address?.(body) ?? body) } as TableEvent,
      audience,
    };
    if (undoable) entry.action = this.firstSeq;
    this.entries.push(entry);
    this.state = advance(this.state, entry);
  }
}

export function mustFind<T>(record: Readonly<Record<string, T>>, id: string): T {
  return own(record, id) ?? refuse('not_found');
}

export function mustHaveRoom(used: number, max: number): void {
  if (used >= max) refuse('too_many', { max });
}
