import { randomUUID } from 'node:crypto';
import { decide, type Decision, type Dice, lineNeeded } from '@plot-armor/referee/server';
import { withFreeDice } from '../dice/roller';
import { RequestError } from '../request-error';
import { checkPass, type Pass } from './keys';
import type { CheckSpace, Room } from './room';

export interface Act {
  /** Undefined for a command too malformed to have one. */
  id: string | undefined;
  /** Judges it against `room.state`, again after each lost race. It may throw a refusal of its own. */
  judge(): Decision | Promise<Decision>;
  /** Asked only of an act that the referee accepts. */
  checkSpace?: CheckSpace;
  /** What the row's sender column holds. */
  sender(anonymous: boolean): string | null;
}

/**
 * The one road into the log: judge, commit, and on a refusal or a lost race catch up, look the id up and judge
 * again. Gives the seq of the act's last event.
 */
export function act(room: Room, { id, judge, checkSpace, sender }: Act): Promise<number> {
  return room.queue(async () => {
    for (;;) {
      const decision = await judge();
      let failure: unknown;
      if (decision.ok && id) {
        try {
          if (await room.commit(decision, { id, sender: sender(decision.anonymous) }, checkSpace))
            return decision.state.seq;
        } catch (error) {
          // The row may be stored all the same, which the look-up below finds out.
          failure = error;
        }
      }

      const moved = await room.catchUp();
      const earlier = id && (await room.store.log.find(room.id, id));
      if (earlier) {
        if (earlier.sender !== sender(false) && earlier.sender !== sender(true))
          throw new RequestError({ code: 'id_taken' });
        const { seq } = earlier.entries.at(-1)!.event;
        // Another node may have stored it just now. The sender gets the events before the answer.
        if (room.state.seq < seq) await room.catchUp();
        return seq;
      }
      if (moved) continue;
      if (!decision.ok) throw new RequestError(decision.error);
      throw failure ?? new Error('A row was turned down although its seq and its id are free');
    }
  });
}

/** Something that only the server can start, such as seating a player. */
export function serverAct(room: Room, judge: Act['judge']): Promise<number> {
  return act(room, { id: randomUUID(), judge, sender: () => null });
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Inside the room's queue. Asks the referee, after fetching whatever it needs for this command. */
export async function judgeCommand(room: Room, seatId: string | null, command: unknown): Promise<Decision> {
  const seq = lineNeeded(command);
  const line = seq ? (await room.store.log.rowAt(room.id, seq)).find(({ event }) => event.seq === seq) : null;
  const { state } = room;
  const at = Date.now();
  const votesIn = (pollId: string): number[] => room.ballots.tallies()[pollId] ?? [];
  const withDice = (dice: Dice): Decision => decide(state, { seatId, command, at, dice, line, votesIn });
  const isFreeRoll = (command as { type?: unknown } | null)?.type === 'dice.roll';
  return isFreeRoll ? withFreeDice(room.dice, withDice) : withDice(room.dice);
}

/** Carries out a command as it came off a socket, and gives the seq of its last event. */
export function runCommand(room: Room, pass: Pass, command: unknown, address?: string): Promise<number> {
  const { id, type } = (command ?? {}) as Record<string, unknown>;
  return act(room, {
    id: typeof id === 'string' && UUID.test(id) ? id : undefined,
    judge() {
      checkPass(room.state, pass);
      return judgeCommand(room, pass.seatId, command);
    },
    checkSpace: (bytes) => room.storage.admitCommand(room, { bytes, address }, type),
    // An anonymous row names no seat, so its resend is known by the command's type instead.
    sender: (anonymous) => (anonymous && typeof type === 'string' ? `anonymous ${type}` : pass.seatId),
  });
}
