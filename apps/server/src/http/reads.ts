import { setTimeout } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import { buckets, RATES } from '../rates';
import { RequestError } from '../request-error';
import { checkPass, type Pass } from '../rooms/keys';
import type { LogSource } from '../rooms/log';
import type { Room } from '../rooms/room';
import { perKey } from '../turns';

/** What each kind of read costs for every stored event that it goes through, against a page of the log. */
const COSTS = { page: 1, search: 0.2, export: 2, fold: 3, wording: 3 };
/** While an address is past its rate, its reads still go this far at full speed, which is all that play needs. */
const SHORT_READ = 1000;

/**
 * Reads of a room's log over HTTP. Each is charged for the events that it goes through, and stops when its caller
 * has gone. A reader is a seat, or a room's spectators at one address.
 */
export class Reads {
  readonly #limited: boolean;
  readonly #byReader = buckets(RATES.eventsReadPerReader);
  readonly #byAddress = buckets(RATES.eventsReadPerAddress);
  readonly #readersTurn = perKey(2);
  readonly #addressesTurn = perKey(1);

  constructor(rateLimits: boolean) {
    this.#limited = rateLimits;
  }

  /** Runs `read` behind the same reader's other reads of that kind, unless the reader is in debt by then. */
  run<Value>(
    { raw: { socket }, ip }: FastifyRequest,
    { room, pass }: { room: Room; pass: Pass },
    kind: keyof typeof COSTS,
    read: (source: LogSource) => Promise<Value>,
  ): Promise<Value> {
    const reader = `${room.id} ${pass.seatId ?? ip}`;
    let spent = 0;

    const charge = async (events: number): Promise<void> => {
      if (this.#limited) {
        const cost = events * COSTS[kind];
        this.#byReader.spend(reader, cost);
        spent += events;
        if (spent > SHORT_READ) await this.#payByAddress(ip, cost);
      }
      // A caller who hangs up is no failure of the server's.
      if (socket.destroyed) throw new RequestError('malformed');
    };

    return this.#readersTurn(`${kind} ${reader}`, async () => {
      await charge(0);
      if (this.#byReader.waitFor(reader, 0) > 0) throw new RequestError('rate_limited');
      const { id, store, state } = room;
      checkPass(state, pass);
      return read({ id, store, state, charge });
    });
  }

  /** New seats are free, so an address has a rate too. It slows and never refuses, as a whole school may share it. */
  #payByAddress(address: string, cost: number): Promise<void> {
    return this.#addressesTurn(address, async () => {
      this.#byAddress.spend(address, cost);
      const wait = this.#byAddress.waitFor(address, 0);
      if (wait > 0) await setTimeout(wait, undefined, { ref: false });
    });
  }
}
