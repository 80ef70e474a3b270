import { episodeTitle, gameName, type Locale, m } from '@plot-armor/messages';
import { earlierView, present, viewFor } from '@plot-armor/referee/server';
import { pictureReader } from '../pictures/in-files';
import { type LogSource, walkLog } from '../rooms/log';
import { findEpisodes, viewAfter } from '../rooms/past';
import type { Room } from '../rooms/room';
import { pacer } from '../turns';
import { LogLines, type Passage } from './log-lines';

/** How the log is written down. Every text comes plain, and a style must escape it. */
export interface LogStyle {
  /** Of the route and the file. */
  name: string;
  type: string;
  start(page: { title: string; about: string; locale: Locale }): string;
  heading(text: string): string;
  line(line: NonNullable<Passage['line']>, struck: boolean): string;
  /** `text` is Markdown. */
  handout(text: string): string;
  picture?(base64: string, description: string): string;
  end: string;
}

export interface LogRequest {
  story?: number;
  episode?: number;
  /** Null for the public log. */
  seatId: string | null;
  locale: Locale;
  style: LogStyle;
}

const PIECE = 64_000;

/** Refuses a story or an episode that the room has not had, before the first piece is asked for. */
export async function writeLogFile(
  room: Room,
  source: LogSource,
  request: LogRequest,
): Promise<AsyncGenerator<string>> {
  const { id, store, state } = source;
  const { seatId, locale, style } = request;
  const viewer = { seatId };
  const view = viewFor(state, viewer);
  const episodes = await findEpisodes(source, request);
  const readPicture = pictureReader(store, id);
  const embedded = new Set<string>();
  const start = earlierView(await viewAfter(room, source, episodes[0]!.after), state, viewer);
  const lines = new LogLines(view, start, locale);

  async function written({ line, struck = false, handout, picture }: Passage): Promise<string> {
    const text = (line ? style.line(line, struck) : '') + (handout ? style.handout(handout) : '');
    if (!style.picture || !picture || embedded.has(picture)) return text;
    embedded.add(picture);
    const data = await readPicture(picture);
    return data ? text + style.picture(data, m.files_log_picture({}, { locale })) : text;
  }

  async function* pieces(): AsyncGenerator<string> {
    const name = seatId && view.seats[seatId]?.name;
    const note = name
      ? m.files_log_private_note({ name }, { locale })
      : m.files_log_public_note({}, { locale });
    const about = `${gameName(view.room.ruleset, { locale })} · ${note}`;
    yield style.start({ title: view.room.title, about, locale });
    // A duel may have begun in an earlier episode.
    for await (const entries of walkLog(source, { before: episodes[0]!.after + 1, indexedOnly: true }))
      for (const event of entries.flatMap((entry) => present(state, entry, viewer) ?? []))
        lines.noteDuel(event);
    for (const each of episodes) {
      yield style.heading(episodeTitle(view.room.ruleset, each, { locale }));
      for await (const entries of walkLog(source, { after: each.after, before: each.before })) {
        const makeWay = pacer();
        let text = '';
        for (const event of entries.flatMap((entry) => present(state, entry, viewer) ?? [])) {
          text += await written(lines.passageOf(event));
          if (text.length > PIECE) {
            yield text;
            text = '';
          }
          await makeWay();
        }
        yield text;
      }
    }
    for (const passage of lines.revisions()) yield await written(passage);
    yield style.end;
  }
  return pieces();
}
