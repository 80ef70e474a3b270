import type { Bus } from './cluster/bus';
import type { Discord } from './discord/discord';
import type { Reads } from './http/reads';
import type { Transfers } from './http/transfers';
import type { Metrics } from './metrics';
import type { Push } from './push/push';
import type { RequestError } from './request-error';
import type { Rooms } from './rooms/rooms';
import type { Settings } from './settings';
import type { Store } from './store/store';

/** What routes and socket handlers work with. */
export interface Context {
  settings: Settings;
  store: Store;
  rooms: Rooms;
  bus: Bus;
  metrics: Metrics;
  transfers: Transfers;
  reads: Reads;
  /** Each of these two is missing where the operator has turned it off. */
  discord?: Discord;
  push?: Push;
  /** Aborted when the server begins to stop. */
  stopping: AbortSignal;
  /** The version of the pages. */
  build: string;
  /** Turns anything thrown into a refusal, and logs it unless it was one. */
  report(error: unknown): RequestError;
}
