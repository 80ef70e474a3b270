import { faultText, fileFaultText, type Locale, m, refusalText } from '@plot-armor/messages';
import { LIMITS, type Problem } from '@plot-armor/protocol';
import type { FileFault } from '@plot-armor/protocol/file-faults';
import type { Refusal } from '@plot-armor/referee';
import type { FastifyBaseLogger } from 'fastify';
import { causeOf } from './fatal';

type Words = (options: { locale: Locale }) => string;

const MEGABYTE = 1e6;

/** The server's own refusals, with their HTTP status. The referee has the rest. */
const OWN = {
  malformed: [400, (o) => m.server_malformed({}, o)],
  wrong_key: [401, (o) => m.server_wrong_key({}, o)],
  wrong_password: [401, (o) => m.server_wrong_password({}, o)],
  wrong_invite: [403, (o) => m.server_wrong_invite({}, o)],
  no_such_room: [404, (o) => m.server_no_such_room({}, o)],
  not_found: [404, (o) => m.server_not_found({}, o)],
  too_many_spectators: [409, (o) => m.server_too_many_spectators({ most: LIMITS.spectators }, o)],
  too_many_tabs: [409, (o) => m.server_too_many_tabs({ most: LIMITS.socketsPerSeat }, o)],
  pictures_full: [
    409,
    (o) =>
      m.server_pictures_full({ most: LIMITS.roomPictures, megabytes: LIMITS.roomPictureBytes / MEGABYTE }, o),
  ],
  too_large: [413, (o) => m.server_too_large({}, o)],
  picture_too_large: [
    413,
    (o) =>
      m.server_picture_too_large(
        { megabytes: LIMITS.pictureBytes / MEGABYTE, megapixels: LIMITS.picturePixels / 1e6 },
        o,
      ),
  ],
  not_a_picture: [415, (o) => m.server_not_a_picture({}, o)],
  music_too_large: [413, (o) => m.music_too_large({ megabytes: LIMITS.pictureBytes / MEGABYTE }, o)],
  not_music: [415, (o) => m.music_not_music({}, o)],
  import_too_large: [413, (o) => m.server_import_too_large({}, o)],
  storage_full: [409, (o) => m.server_storage_full({}, o)],
  server_full: [409, (o) => m.server_full({}, o)],
  not_a_webhook: [400, (o) => m.discord_not_a_webhook({}, o)],
  not_a_discord_id: [400, (o) => m.discord_not_an_id({}, o)],
  not_a_push_service: [400, (o) => m.push_unknown_service({}, o)],
  push_off: [409, (o) => m.push_off({}, o)],
  discord_off: [409, (o) => m.discord_off({}, o)],
  not_finished: [409, (o) => m.sharing_not_finished({}, o)],
  rate_limited: [429, (o) => m.server_rate_limited({}, o)],
  internal: [500, (o) => m.server_internal({}, o)],
  unavailable: [503, (o) => m.server_unavailable({}, o)],
} satisfies Record<string, [number, Words]>;

const REFEREE_STATUS: Partial<Record<Refusal['code'], number>> = {
  invalid: 400,
  forbidden: 403,
  room_locked: 403,
  not_found: 404,
};

export const SERVER_CODES = Object.keys(OWN);

/** Thrown wherever a request or a command is turned down, and put into words at the edge. */
export class RequestError extends Error {
  readonly reason: keyof typeof OWN | Refusal;

  constructor(reason: RequestError['reason'], options?: ErrorOptions) {
    super(typeof reason === 'string' ? reason : reason.code, options);
    this.reason = reason;
  }

  get status(): number {
    if (typeof this.reason === 'string') return OWN[this.reason][0];
    return REFEREE_STATUS[this.reason.code] ?? 409;
  }

  problem(locale: Locale, tvEdit = false): Problem {
    const { reason } = this;
    if (typeof reason === 'string') return { code: reason, message: OWN[reason][1]({ locale }) };
    const fields = reason.fields?.map((fault) => ({ ...fault, message: faultText(fault, locale) }));
    return { ...reason, message: refusalText(reason, locale, tvEdit), fields };
  }
}

/** A key that did open the room, and why it no longer does. */
export class EndedKeyError extends RequestError {
  readonly #cause: 'removed' | 'replaced';

  constructor(cause: 'removed' | 'replaced') {
    super('wrong_key');
    this.#cause = cause;
  }

  override problem(locale: Locale): Problem {
    const words = this.#cause === 'removed' && { message: m.server_removed({}, { locale }) };
    return { ...super.problem(locale), ...words, values: { cause: this.#cause } };
  }
}

/** A refusal that says what is wrong with a file, and where. */
export class FileError extends RequestError {
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(['file_too_large', 'file_too_long'].includes(fault.code) ? 'too_large' : 'malformed');
    this.fault = fault;
  }

  override problem(locale: Locale): Problem {
    const { code, fault: _, ...values } = { fault: undefined, ...this.fault };
    return { code, values: values as Problem['values'], message: fileFaultText(this.fault, locale) };
  }
}

type Logger = Pick<FastifyBaseLogger, 'error'>;

const REPEAT_MS = 10_000;

/** Turns anything thrown into a refusal, and logs what was not one already. */
export function failureReporter(log: Logger): (error: unknown) => RequestError {
  let last = { cause: '', at: 0 };
  return (error) => {
    const refused = error instanceof RequestError ? error : new RequestError('internal', { cause: error });
    if (refused.cause === undefined) return refused;
    const cause = causeOf(refused.cause);
    // An outage fails every command in the same way.
    if (cause === last.cause && performance.now() - last.at < REPEAT_MS) return refused;
    last = { cause, at: performance.now() };
    const frames = error === refused ? undefined : (error as Error).stack?.match(/^ +at .*/gm)?.join('\n');
    log.error({ code: refused.message, cause, frames }, 'a request failed');
    return refused;
  };
}
