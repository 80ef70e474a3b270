import {
  allDuels,
  awaitedIn,
  belongsTo,
  bracketOnStage,
  duelById,
  duelIn,
  duelOnStage,
  emptyView,
  evolve,
  holdsStage,
  isForDuel,
  plainEvent,
  runningDuels,
  type Duel,
  type EventOf,
  type PlainEvent,
  type TableEvent,
  type View,
} from '@plot-armor/referee';
import { createNanoEvents } from 'nanoevents';

const RECENT = 120;
const TUMBLE_MS = 800;
/** A card is held up before its die is thrown. */
const CARD_MS = 1250;
const FINAL_ROLL_MS = 1450;

type Listener = (event: PlainEvent) => void;
type Roll = EventOf<'roll.made'>;

function wantsDrama(): boolean {
  return !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Whether there is more to watch than the main stage's one duel. */
export function offersChoice(view: View): boolean {
  return view.tournament !== null || Object.values(view.sideDuels).some((duel) => holdsStage(view, duel));
}

/** What the table shows a seat, or with none the main stage: a duel's id, `tournament` or `scene`. */
export function offered(view: View, seatId: string | null = null): string {
  return duelOnStage(view, seatId)?.id ?? (bracketOnStage(view) ? 'tournament' : 'scene');
}

/**
 * A view and its events, paced for one viewer's screen: while a die tumbles, its roll and all that follows wait
 * here, so nothing that reads a feed can give the result away. It needs no connection.
 */
export class Feed {
  view = $state.raw<View>(emptyView);
  /** The latest events shown, oldest first. */
  recent = $state.raw<PlainEvent[]>([]);
  /** The roll whose dice are in the air. */
  rolling = $state.raw<Roll | null>(null);
  /** What the viewer chose to watch: a duel's id, `tournament` or `scene`. Null follows the table. */
  picked = $state<string | null>(null);
  #seatId = $state<string | null>(null);

  /** What is on this viewer's stage, named as in `picked`. */
  readonly showing: string = $derived(this.#showingIn(this.view, this.picked));
  /** The duel on this viewer's stage. */
  readonly duel: Duel | null = $derived(duelById(this.view, this.showing) ?? null);

  #waiting: PlainEvent[] = [];
  readonly #emitter = createNanoEvents<{ shown: Listener }>();
  #whenStill: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dramatic: () => boolean = wantsDrama) {}

  /** Jumps to a state with no drama. `events` are those that led up to `view`, and `seatId` is the viewer's. */
  reset(view: View, events: TableEvent[] = [], seatId: string | null = null): void {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.rolling = null;
    this.#seatId = seatId;
    this.view = view;
    this.recent = events.slice(-RECENT).map(plainEvent);
    this.#advance();
  }

  /** Plays the next event. */
  push(sent: TableEvent): void {
    const event = plainEvent(sent);
    this.#waiting.push(event);
    if (!this.rolling) this.#advance();
    // A second roll on this stage lands the first at once, so the screen never falls behind the table.
    else if (event.type === 'roll.made' && this.#tumbles(event)) this.#land();
  }

  /** Watches something else. To pick what the table would show anyway is to follow the table again. */
  pick(choice: string): void {
    this.picked = choice === offered(this.view, this.#seatId) ? null : choice;
  }

  /** What the stage will show once the dice in the air have landed. */
  showingAfter(roll: Roll): string {
    return this.#showingIn(evolve(this.view, roll), this.picked);
  }

  /** Whether an event that has just been shown is about a duel that this viewer is not watching. */
  isElsewhere(event: TableEvent): boolean {
    const duel = allDuels(this.view).find((each) => belongsTo(event, each));
    return duel !== undefined && duel.id !== this.showing;
  }

  /** Hears each event as it is shown. Gives the function that stops listening. */
  on(listener: Listener): () => void {
    return this.#emitter.on('shown', listener);
  }

  /** Resolves once every event pushed so far is shown. */
  still(): Promise<void> {
    return this.rolling ? new Promise((resolve) => this.#whenStill.push(resolve)) : Promise.resolve();
  }

  #showingIn(view: View, picked: string | null): string {
    const duel = picked ? duelById(view, picked) : undefined;
    if (duel && holdsStage(view, duel)) return duel.id;
    if (picked === 'scene' ? offersChoice(view) : picked === 'tournament' && view.tournament) return picked!;
    return offered(view, this.#seatId);
  }

  #tumbles(roll: Roll): boolean {
    if (!this.dramatic()) return false;
    return isForDuel(roll.purpose)
      ? duelIn(this.view, roll)?.id === this.showing
      : this.showingAfter(roll) === 'scene';
  }

  #airtime(roll: Roll): number {
    if (roll.purpose === 'final') return FINAL_ROLL_MS;
    const { duel } = this;
    const withCard = roll.purpose === 'turn' && duel?.beat.cardsTurn === duel?.turnNumber;
    return withCard && duel?.beat.turn !== duel?.turnNumber ? CARD_MS : TUMBLE_MS;
  }

  #advance(): void {
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift()) {
      if (event.type === 'roll.made' && this.#tumbles(event)) {
        this.rolling = event;
        this.#timer = setTimeout(() => this.#land(), this.#airtime(event));
        return;
      }
      this.#show(event);
    }
    for (const resolve of this.#whenStill.splice(0)) resolve();
  }

  #land(): void {
    clearTimeout(this.#timer);
    const roll = this.rolling;
    this.rolling = null;
    if (roll) this.#show(roll);
    this.#advance();
  }

  /** The viewer's own duelists that the table waits for. */
  #called(view: View): string[] {
    return runningDuels(view)
      .flatMap((duel) => awaitedIn(view, duel))
      .filter((id) => this.#seatId !== null && view.characters[id]?.seatId === this.#seatId);
  }

  #show(event: PlainEvent): void {
    const before = this.view;
    this.view = evolve(before, event);
    // A duelist who looked away is brought back for their turn, and a pick does not outlive the choice.
    if (this.picked) {
      const waited = this.#called(before);
      const lapsed = this.showing !== this.picked && this.#showingIn(before, this.picked) === this.picked;
      if (lapsed || this.#called(this.view).some((id) => !waited.includes(id))) this.picked = null;
    }
    this.recent = [...this.recent.slice(1 - RECENT), event];
    this.#emitter.emit('shown', event);
  }
}
