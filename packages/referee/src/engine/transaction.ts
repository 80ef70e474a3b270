import type { Entry, EventBody, TableEvent } from '../events';
import type { Game } from '../games/game';
import type { Character } from '../play/characters/events';
import { advance, type State } from '../state';
import type { Dice } from '../table/dice/dice';
import type { View } from '../view';
import { hasGm, isGm, isHost, ownerOf, type Audience } from './audience';
import type { CommandRule, Consent, WithoutGm } from './command';
import { own } from './records';
import { refuse, refuseFields } from './refusal';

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
  'requests',
  'suggestions',
  'runSheet',
] as const;

/** The table while one command is being decided. Each emitted event shows in `view` at once. */
export class Transaction {
  readonly entries: Entry[] = [];
  /** Whether a public die has been drawn, after which nothing may be refused. */
  drawn = false;
  /** Readdresses each event, while the command is about one of several duels. */
  tagEvent: ((body: EventBody) => EventBody) | null = null;
  private undoable = false;
  private readonly firstSeq: number;

  /** `seatId` is empty where the server acts at a table with no GM. */
  constructor(
    public state: State,
    readonly game: Game,
    readonly commands: ReadonlyMap<string, CommandRule>,
    public seatId: string,
    private readonly input: Inputs & { line?: Entry | null },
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

  /**
   * Carries out a command as part of this act, for this seat or another. It gives whose consent the command needed,
   * which is for the caller to refuse or to ask for.
   */
  perform(raw: object, seatId = this.seatId): Consent {
    const rule = 'type' in raw && typeof raw.type === 'string' ? this.commands.get(raw.type) : undefined;
    if (!rule) refuseFields({ path: 'type', code: 'not_a_choice' });
    const { state, undoable, tagEvent, seatId: sender } = this;
    const right = rule.gm && !isGm(this.view, seatId) ? this.rightWithoutGm(rule, seatId) : 'anyone';
    this.seatId = seatId;
    this.undoable = rule.action ?? false;
    this.tagEvent = null;
    rule.judge(this, raw);
    this.seatId = sender;
    this.tagEvent = tagEvent;
    // What follows from an action, in the upkeep too, is undone with it.
    this.undoable ||= undoable;
    return typeof right === 'string' ? [] : right(state, rule.schema.parse(raw) as never, seatId);
  }

  /** A table on which to try a command, leaving this one as it is. */
  trial(): Transaction {
    return new Transaction(this.state, this.game, this.commands, this.seatId, this.input);
  }

  /** For something that a command makes besides what takes its own id. */
  newId(): string {
    return this.dice.salt().replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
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
    return ownerOf(this.view, id) === this.seatId || this.isGm ? this.character(id) : refuse('forbidden');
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

  private rightWithoutGm({ withoutGm }: CommandRule, seatId: string): WithoutGm {
    const may = withoutGm && !hasGm(this.view) && (withoutGm !== 'host' || isHost(this.view, seatId));
    return may ? withoutGm : refuse('forbidden');
  }

  private append(body: EventBody, audience: Audience, undoable: boolean): void {
    const entry: Entry = {
      event: { seq: this.state.seq + 1, at: this.input.at, ...(this.tagEvent?.(body) ?? body) } as TableEvent,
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
