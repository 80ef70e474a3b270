import { type Locale, m, refusalText, faultText } from '@plot-armor/messages';
import { LIMITS, type Problem } from '@plot-armor/protocol';
import type { Refusal } from '@plot-armor/referee';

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
export class Refused extends Error {
  readonly reason: keyof typeof OWN | Refusal;

  constructor(reason: Refused['reason'], options?: ErrorOptions) {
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
