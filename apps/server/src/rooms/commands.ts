import { decide, type Decision, lineNeeded } from '@plot-armor/referee/decide';
import { loadFreeDice } from '../dice/real-dice';
import { act } from './act';
import { checkPass, type Pass } from './keys';
import type { Room } from './room';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Inside the room's queue. Asks the referee, after fetching whatever it needs for this command. */
export async function judgeCommand(room: Room, seatId: string | null, command: unknown): Promise<Decision> {
  if ((command as { type?: unknown } | null)?.type === 'dice.roll') await loadFreeDice();
  const seq = lineNeeded(command);
  const line = seq ? (await room.store.log.rowAt(room.id, seq)).find(({ event }) => event.seq === seq) : null;
  return decide(room.state, { seatId, command, at: Date.now(), dice: room.dice, line });
}

/** Carries out a command as it came off a socket, and gives the seq of its last event. */
export function obey(room: Room, pass: Pass, command: unknown): Promise<number> {
  const { id, type } = (command ?? {}) as Record<string, unknown>;
  return act(room, {
    id: typeof id === 'string' && UUID.test(id) ? id : undefined,
    judge() {
      checkPass(room.state, pass);
      return judgeCommand(room, pass.seatId, command);
    },
    // An anonymous row names no seat, so its resend is known by the command's type instead.
    sender: (anonymous) => (anonymous && typeof type === 'string' ? `anonymous ${type}` : pass.seatId),
  });
}
