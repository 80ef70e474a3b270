import { Api } from '@plot-armor/client';
import type { SeatAnswer } from '@plot-armor/protocol';
import { type Command, duelOf, mayRollFinal, type Ruleset, type View } from '@plot-armor/referee';
import { gameOf } from '../games';
import { valueOf } from './servers';

export interface Room {
  roomId: string;
  watchKey: string;
  /** The GM's or host's, then two players'. */
  seats: [SeatAnswer, SeatAnswer, SeatAnswer];
}

export async function makeRoom(url: string, ruleset: Ruleset, hasGm = true): Promise<Room> {
  const api = new Api({ url });
  const made = await valueOf(
    api.createRoom({ title: 'Rooftop finals', ruleset, name: 'Morgan', ...(!hasGm && { gm: false }) }),
  );
  const { roomId, invite, watchKey, seatId, token } = made;
  const sit = (name: string): Promise<SeatAnswer> => valueOf(api.takeSeat(roomId, { invite, name }));
  return { roomId, watchKey, seats: [{ seatId, token }, await sit('Ann'), await sit('Bob')] };
}

/** A duelist's roll, which is the final one whenever it may be. */
export function duelRoll(view: View, characterId: string, narration: string): Command {
  const { stat } = gameOf(view);
  const duel = duelOf(view, characterId);
  const final = duel && mayRollFinal(duel, characterId);
  return { type: 'roll.make', characterId, stat, narration, ...(final && { final }) } as Command;
}
