import { randomUUID } from 'node:crypto';
import { type Locale, matchLocale } from '@plot-armor/messages';
import { practiceScripts } from '@plot-armor/messages/cast';
import type { Ruleset, TableEvent } from '@plot-armor/referee';
import { rivalMove, type Voice } from '@plot-armor/referee/decide';
import { judgeCommand } from '../rooms/act';
import type { Room } from '../rooms/room';
import type { Rooms } from '../rooms/rooms';

/** How many milliseconds the rival waits, given what has just happened. */
export type Pause = (latest: TableEvent[]) => number;

const RETRY_MS = 2000;

/** Long enough for a die to land and be read. */
const dramaticPause: Pause = (latest) => (latest.some(({ type }) => type === 'roll.made') ? 2400 : 1100);

function rivalVoice(ruleset: Ruleset, locale: Locale): Voice {
  return (cue, take, values) => {
    const lines = practiceScripts[ruleset]?.lines[cue]?.(values, { locale }).split('\n') ?? [];
    return lines[take % lines.length] ?? '';
  };
}

/**
 * Plays the rival of each practice room in memory. Every node does so, with no leader: a move is stored only at the
 * seq that it was chosen for, so of two nodes' moves one is dropped.
 */
export class Autopilot {
  readonly #rooms: Rooms;
  readonly #pause: Pause;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #stopped = false;

  constructor(rooms: Rooms, pause = dramaticPause) {
    this.#rooms = rooms;
    this.#pause = pause;
    rooms.events.on('loaded', (room) => this.#plan(room, []));
    rooms.events.on('advanced', ({ room, entries }) =>
      this.#plan(
        room,
        entries.map(({ event }) => event),
      ),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.#timers.forEach(clearTimeout);
  }

  #plan(room: Room, latest: TableEvent[], wait?: number): void {
    if (!room.record.practice || this.#stopped) return;
    const { seq } = room.state;
    const move = (): void => {
      this.#timers.delete(room.id);
      if (this.#rooms.peek(room.id) !== room) return;
      room.queue
        .run(() => (room.state.seq === seq ? this.#move(room, latest) : undefined))
        .catch((error: unknown) => {
          // The database failed. Once it is back, the rival looks at the table afresh.
          this.#rooms.report(error);
          if (!this.#timers.has(room.id)) this.#plan(room, [], RETRY_MS);
        });
    };
    clearTimeout(this.#timers.get(room.id));
    this.#timers.set(room.id, setTimeout(move, wait ?? this.#pause(latest)));
  }

  async #move(room: Room, latest: TableEvent[]): Promise<void> {
    const { gm, room: about } = room.state.view;
    const command = rivalMove(room.state, rivalVoice(about.ruleset, matchLocale(about.language)), latest);
    if (!command) return;
    const id = randomUUID();
    const decision = await judgeCommand(room, gm, { id, ...command });
    if (!decision.ok)
      return this.#rooms.report(new Error(`The rival's ${command.type} was refused: ${decision.error.code}`));
    if (!(await room.commit(decision, { id, sender: gm }))) await room.catchUp();
  }
}
