import type { Entry, EventBody, TableEvent } from '../events';
import type { Game } from '../games/game';
import type { Character } from '../play/characters/events';
import type { State } from '../state';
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
  /** How many spectators have voted for each option of a poll. */
  votesIn?(pollId: string): number[];
}

/** What the engine is handed, as it knows no subject of its own. */
export interface Rulebook {
  game: Game;
  commands: ReadonlyMap<string, CommandRule>;
  advance(state: State, entry: Omit<Entry, 'audience'>): State;
  /** Whether something in the view has this id. */
  holdsId(view: View, id: string): boolean;
  /** Whether an event is about something that only the GM may know of. */
  isAboutHidden(view: View, event: EventBody): boolean;
}

/** One command while it is being decided. Each emitted event shows in `view` at once, and a refusal discards them all. */
export class Transaction {
  readonly entries: Entry[] = [];
  /** The view as the command found it. */
  readonly before: View;
  /** Whether a public die has been drawn, after which nothing may be refused. */
  drawn = false;
  /** Adds to each emitted event what it is part of, such as its duel. */
  tagEvent: ((body: EventBody) => EventBody) | null = null;
  private undoable = false;
  private readonly firstSeq: number;

  /** `seatId` is empty where the server acts at a table with no GM. */
  constructor(
    public state: State,
    private readonly rulebook: Rulebook,
    public seatId: string,
    private readonly input: Inputs & { line?: Entry | null },
  ) {
    this.before = state.view;
    this.firstSeq = state.seq + 1;
  }

  get game(): Game {
    return this.rulebook.game;
  }

  get commands(): Rulebook['commands'] {
    return this.rulebook.commands;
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

  votesIn(pollId: string): number[] {
    return this.input.votesIn?.(pollId) ?? [];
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

  /** A transaction in which to try a command, leaving this one as it is. */
  trial(): Transaction {
    return new Transaction(this.state, this.rulebook, this.seatId, this.input);
  }

  /** An id for a second thing that a command makes. The first takes the command's own id. */
  newId(): string {
    return this.dice.salt().replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }

  /** An event about a hidden character goes to the GM alone, whatever wider audience is named here. */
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

  /** The log's own check of ids is not enough, as an imported room holds things whose commands it never saw. */
  claimId(id: string): void {
    if (this.rulebook.holdsId(this.view, id)) refuse('id_taken');
  }

  private rightWithoutGm({ withoutGm }: CommandRule, seatId: string): WithoutGm {
    const may = withoutGm && !hasGm(this.view) && (withoutGm !== 'host' || isHost(this.view, seatId));
    return may ? withoutGm : refuse('forbidden');
  }

  private append(body: EventBody, audience: Audience, undoable: boolean): void {
    const { state: before, rulebook } = this;
    const event = {
      seq: before.seq + 1,
      at: this.input.at,
      ...(this.tagEvent?.(body) ?? body),
    } as TableEvent;
    const entry: Entry = undoable ? { event, audience, action: this.firstSeq } : { event, audience };
    if (undoable && this.seatId && !hasGm(before.view)) entry.by = this.seatId;
    this.state = rulebook.advance(before, entry);
    // Both views are asked, as the event may be the one that creates the character or discards it.
    const isSecret = rulebook.isAboutHidden(before.view, body) || rulebook.isAboutHidden(this.view, body);
    if (isSecret && (audience === 'all' || audience === 'seated')) entry.audience = 'gm';
    this.entries.push(entry);
  }
}

export function mustFind<T>(record: Readonly<Record<string, T>>, id: string): T {
  return own(record, id) ?? refuse('not_found');
}

export function mustHaveRoom(used: number, max: number): void {
  if (used >= max) refuse('too_many', { max });
}
