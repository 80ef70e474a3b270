import type { Connection, NewCommand } from '@plot-armor/client';
import type { Ack, Problem } from '@plot-armor/protocol';
import type { CommandOf, TableEvent } from '@plot-armor/referee';
import type { Sent } from '$lib/ui/draft.svelte';
import { recall, remember } from '$lib/ui/storage';
import { thisTab } from '$lib/ui/tab';

/** What the box sends by itself. */
export type Said = CommandOf<'chat.send' | 'dice.roll'>;

export interface Entry<Command = NewCommand> {
  command: Command & { id?: string };
  tab: string;
  at: number;
  /** The drafts that it was made from. */
  drafts: Sent[];
  /** Why it was refused. Only a line is kept after that, for the sake of its words. */
  problem?: Problem;
}

/**
 * After this long the table has moved on, and a move would be made in another situation. Pages share no clock but the
 * date, so a move that is dated so far ahead, from before the clock was set back, is given up too.
 */
const MOVE_LASTS_MS = 10 * 60_000;

const isLine = (entry: Entry): entry is Entry<Said> =>
  ['chat.send', 'dice.roll'].includes(entry.command.type);

/** The words that left the box with a move, as a line of the character's. */
function wordsOfMove({ command, drafts }: Entry): Said | undefined {
  // A form's words stay in the form's own draft.
  if (drafts.length > 0 || !('narration' in command) || !command.narration) return undefined;
  return { type: 'chat.send', text: command.narration, as: command.characterId };
}

/**
 * A seat's commands that have no answer yet, kept in this browser. A reload sends them again under the same ids,
 * so each acts once.
 */
export class Unsent {
  /** Why a move that was sent again after a reload was refused. */
  problem = $state.raw<Problem | null>(null);
  #lines = $state.raw<Entry<Said>[]>([]);
  #key?: string;

  readonly waiting = $derived(this.#lines.filter(({ problem }) => !problem));
  readonly refused = $derived(this.#lines.filter(({ problem }) => problem));

  /** `shown` resolves once the events that have come are on screen. */
  constructor(
    private readonly connection: Pick<Connection, 'send'>,
    private readonly shown: () => Promise<void>,
  ) {}

  /** Takes up what earlier pages of this seat left. Any tab sends a line, and only its own tab a move. */
  resume(roomId: string, seatId: string): void {
    if (this.#key) return;
    this.#key = `unsent:${roomId}:${seatId}`;
    for (const entry of this.#stored) {
      if (isLine(entry) && entry.problem) this.#lines = [...this.#lines, entry];
      else if (isLine(entry)) void this.#deliver(entry, true);
      else if (Math.abs(Date.now() - entry.at) >= MOVE_LASTS_MS) this.#giveUp(entry);
      else if (entry.tab === thisTab.id) void this.#redo(entry);
    }
  }

  send(command: NewCommand, drafts: Sent[] = []): Promise<Ack & { id: string }> {
    const entry = { command: { ...command }, tab: thisTab.id, at: Date.now(), drafts };
    return this.#deliver(entry, isLine(entry));
  }

  /** Keeps words that were not sent beside the refused ones. */
  setAside(command: Said & { id?: string }, problem: Problem = { code: 'invalid', message: '' }): void {
    const entry = { command, problem, tab: thisTab.id, at: Date.now(), drafts: [] };
    this.#lines = [...this.#lines, entry];
    this.#store((all) => [...all, entry]);
  }

  drop(entry: Entry): void {
    this.#hide(entry);
    const { at, tab, command } = entry;
    this.#store((all) =>
      all.filter((old) => old.at !== at || old.tab !== tab || old.command.id !== command.id),
    );
  }

  /** Takes one of this seat's own events as it is shown, so that a line is never on screen twice. */
  arrived(event: TableEvent): void {
    const entry = this.waiting.find(({ command }) =>
      command.type === 'chat.send'
        ? event.type === 'chat.sent' && event.text === command.text
        : event.type === 'dice.rolled',
    );
    if (entry) this.#hide(entry);
  }

  async #redo(entry: Entry): Promise<void> {
    const answer = await this.#deliver(entry, true);
    if (!answer.ok) return void (this.problem = answer.error);
    // Spectators type nothing, so their page goes without drafts.
    const { Draft } = await import('$lib/ui/draft.svelte');
    for (const sent of entry.drafts) Draft.spend(sent);
  }

  async #deliver(entry: Entry, patient: boolean): Promise<Ack & { id: string }> {
    if (isLine(entry)) this.#lines = [...this.#lines, entry];
    const onqueued = (id: string): void => {
      entry.command.id = id;
      this.#store((all) => (all.some(({ command }) => command.id === id) ? all : [...all, entry]));
    };
    const answer = await this.connection.send(entry.command, { patient, onqueued });
    // The page has left the table, and the next one sends it.
    if (!answer.ok && answer.error.code === 'closed') return answer;
    if (!answer.ok && answer.error.code === 'needs_consent') return this.#ask(entry, patient);
    await this.shown();
    if (answer.ok) this.drop(entry);
    else this.#giveUp(entry, answer.error);
    return answer;
  }

  /** Drops a command and keeps its words. A move's refusal goes with them only if it is about them. */
  #giveUp(entry: Entry, problem?: Problem): void {
    this.drop(entry);
    if (isLine(entry)) return this.setAside(entry.command, problem);
    const words = wordsOfMove(entry);
    if (words) this.setAside(words, problem?.fields?.[0]?.path === 'narration' ? problem : undefined);
  }

  /** T9: a command that others must agree to goes out again as a request, and its answer is that request's. */
  #ask(refused: Entry, patient: boolean): Promise<Ack & { id: string }> {
    this.drop(refused);
    const command = { ...refused.command, id: undefined };
    return this.#deliver({ ...refused, command: { type: 'request.make', command } }, patient);
  }

  #hide(entry: Entry): void {
    this.#lines = this.#lines.filter((line) => line !== entry);
  }

  get #stored(): Entry[] {
    return (this.#key ? recall<Entry[]>(this.#key) : undefined) ?? [];
  }

  /** Read afresh each time, as the seat's other tabs store theirs in the same list. */
  #store(change: (all: Entry[]) => Entry[]): void {
    const all = change(this.#stored);
    if (this.#key) remember(this.#key, all.length > 0 ? all : undefined);
  }
}
