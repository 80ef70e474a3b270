import { type Locale, m } from '@plot-armor/messages';
import { LIMITS, type Problem } from '@plot-armor/protocol';

/** The problems that the client finds by itself, with no answer from a server. */
const WORDS = {
  offline: m.server_offline,
  closed: m.server_closed,
  too_large: m.server_too_large,
  picture_too_large: m.server_picture_too_large,
  music_too_large: m.music_too_large,
};

export function ownProblem(code: keyof typeof WORDS, locale: Locale | undefined): Problem {
  const values = { megabytes: LIMITS.pictureBytes / 1e6, megapixels: LIMITS.picturePixels / 1e6 };
  return { code, message: WORDS[code](values, { locale }) };
}
