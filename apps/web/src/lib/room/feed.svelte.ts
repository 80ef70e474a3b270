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
  lineOf,
  runningDuels,
  type Dialogue as Line,
  type Duel,
  type EventOf,
  type TableEvent,
  type View,
} from '@plot-armor/referee';
import { createNanoEvents } from 'nanoevents';
import { Dialogue } from './dialogue.svelte';

const RECENT = 120;
const TUMBLE_MS = 800;
/** A turn's line and card have the stage to themselves before its die is thrown. */
const TELLING_MS = 650;
const FINAL_ROLL_MS = 1450;

type Listener = (event: TableEvent) => void;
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
  recent = $state.raw<TableEvent[]>([]);
  /** The roll whose dice are in the air. */
  rolling = $state.raw<Roll | null>(null);
  /** Whether that roll is still being told, and its dice are yet to be thrown. */
  telling = $state(false);
  /** How often the view has jumped. What a jump changes was no move, and is not animated. */
  jumps = $state(0);
  readonly dialogue = new Dialogue();
  /** What the viewer chose to watch: a duel's id, `tournament` or `scene`. Null follows the table. */
  picked = $state<string | null>(null);
  #seatId = $state<string | null>(null);

  /** What is on this viewer's stage, named as in `picked`. */
  readonly showing: string = $derived(this.#showingIn(this.view, this.picked));
  /** The duel on this viewer's stage. */
  readonly duel: Duel | null = $derived(duelById(this.view, this.showing) ?? null);

  #waiting: TableEvent[] = [];
  /** The last event whose words, if it has any, have gone to the dialogue box. */
  #heard = Infinity;
  readonly #emitter = createNanoEvents<{ shown: Listener }>();
  #whenStill: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dramatic: () => boolean = wantsDrama) {}

  /** Jumps to a state with no drama. `events` are those that led up to `view`, and `seatId` is the viewer's. */
  reset(view: View, events: TableEvent[] = [], seatId: string | null = null): void {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.rolling = null;
    this.telling = false;
    this.jumps += 1;
    this.#seatId = seatId;
    this.view = view;
    this.recent = events.slice(-RECENT);
    this.#resumeDialogue();
    this.#advance();
  }

  /** As `reset`, to another point of a replay, whose words follow from none that were read here. */
  seek(view: View, events: TableEvent[]): void {
    this.dialogue.clear();
    this.#heard = Infinity;
    this.reset(view, events);
  }

  /** Plays the next event. */
  push(event: TableEvent): void {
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

  /** The words of an event, unless they describe a move in a duel that this viewer is not watching. */
  #lineOf(event: TableEvent): Line | undefined {
    const line = lineOf(event);
    return line && !this.isElsewhere(event) ? line : undefined;
  }

  #hear(event: TableEvent): void {
    this.#heard = event.seq;
    const line = this.#lineOf(event);
    if (line) this.dialogue.say(line);
    if (event.type === 'chat.hidden' || event.type === 'words.hidden')
      this.dialogue.retract(({ seq }) => seq === event.of);
  }

  /** The snapshot's events say which recent lines still stand, and the view remembers the last of those before. */
  #resumeDialogue(): void {
    const { stage, time } = this.view;
    const first = this.recent[0]?.seq ?? Infinity;
    const older = [...stage.lines, stage.beat.words ?? [], this.duel?.beat.words ?? []].flat();
    const lines = [
      ...older.filter(({ seq }) => seq < first).sort((a, b) => a.seq - b.seq),
      ...this.recent.flatMap((event) => this.#lineOf(event) ?? []),
    ];
    this.dialogue.retract(({ seq }) => seq >= first && !lines.some((line) => line.seq === seq));
    this.dialogue.resume(
      lines.filter(({ seq }) => seq > Math.min(this.#heard, time.scene.since)),
      this.#heard,
    );
    this.#heard = this.recent.at(-1)?.seq ?? 0;
  }

  #throw(roll: Roll): void {
    const { duel } = this;
    const withCard = duel?.beat.cardsTurn === duel?.turnNumber && duel?.beat.turn !== duel?.turnNumber;
    const tumble = (): void => {
      this.telling = false;
      this.#timer = setTimeout(() => this.#land(), roll.purpose === 'final' ? FINAL_ROLL_MS : TUMBLE_MS);
    };
    this.rolling = roll;
    this.telling = roll.purpose === 'turn' && (withCard || Boolean(roll.narration));
    if (this.telling) this.#timer = setTimeout(tumble, TELLING_MS);
    else tumble();
  }

  #advance(): void {
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift()) {
      this.#hear(event);
      if (event.type === 'roll.made' && this.#tumbles(event)) return this.#throw(event);
      this.#show(event);
    }
    for (const resolve of this.#whenStill.splice(0)) resolve();
  }

  #land(): void {
    clearTimeout(this.#timer);
    const roll = this.rolling;
    this.rolling = null;
    this.telling = false;
    if (roll) this.#show(roll);
    this.#advance();
  }

  /** The viewer's own duelists that the table waits for. */
  #called(view: View): string[] {
    return runningDuels(view)
      .flatMap((duel) => awaitedIn(view, duel))
      .filter((id) => this.#seatId !== null && view.characters[id]?.seatId === this.#seatId);
  }

  #show(event: TableEvent): void {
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
