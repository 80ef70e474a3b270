import type { FastifyBaseLogger } from 'fastify';
import { causeOf } from './fatal';
import { Refused } from './refused';

type Logger = Pick<FastifyBaseLogger, 'error'>;

const REPEAT_MS = 10_000;

/** Turns anything thrown into a refusal, and logs what was not one already. */
export function failureReporter(log: Logger): (error: unknown) => Refused {
  let last = { cause: '', at: 0 };
  return (error) => {
    const refused = error instanceof Refused ? error : new Refused('internal', { cause: error });
    if (refused.cause === undefined) return refused;
    const cause = causeOf(refused.cause);
    // An outage fails every command in the same way.
    if (cause === last.cause && Date.now() - last.at < REPEAT_MS) return refused;
    last = { cause, at: Date.now() };
    const frames = error === refused ? undefined : (error as Error).stack?.match(/^ +at .*/gm)?.join('\n');
    log.error({ code: refused.message, cause, frames }, 'a request failed');
    return refused;
  };
}
