import { episodeTitle, gameName, type Locale, logLine, type LogLine, m } from '@plot-armor/messages';
import { episodesOf, plainEvent, type TableEvent } from '@plot-armor/referee';
import { present, viewFor } from '@plot-armor/referee/decide';
import { pictureReader } from '../pictures/in-files';
import { RequestError } from '../request-error';
import { readPage, walkLog } from '../rooms/log';
import type { Room } from '../rooms/room';
import { pacer } from '../turns';

/** How the log is written down. Every text comes plain, and a style must escape it. */
export interface LogStyle {
  /** Of the route and the file. */
  name: string;
  type: string;
  start(page: { title: string; about: string; locale: Locale }): string;
  heading(text: string): string;
  line(line: LogLine, struck: boolean): string;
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

function pictureOf(event: TableEvent): string | null {
  if (event.type === 'scene.pictured') return event.picture;
  return event.type === 'handout.revealed' ? event.handout.picture : null;
}

/** Refuses a story or an episode that the room has not had, before the first piece is asked for. */
export async function writeLogFile(room: Room, request: LogRequest): Promise<AsyncGenerator<string>> {
  const { id, store, state } = room;
  const { story = state.view.time.story.number, episode, seatId, locale, style } = request;
  const moment = { id, store, state };
  const viewer = { seatId };
  const view = viewFor(state, viewer);
  const ended = await readPage(moment, viewer, { limit: Infinity, types: new Set(['episode.ended']) });
  const episodes = episodesOf(view, ended).filter(
    (each) => each.story === story && each.episode === (episode ?? each.episode),
  );
  if (episodes.length === 0) throw new RequestError({ code: 'not_found' });
  const readPicture = pictureReader(store, id);
  const embedded = new Set<string>();

  /** The view forgets a duel soon after its end. */
  const duelists = new Map<string, string[]>();

  /** Where duels run side by side, each line says whose it is. */
  function duelTags(sent: TableEvent): string[] {
    const event = plainEvent(sent);
    if (event.type === 'duel.started') duelists.set(event.duelId, event.duelists);
    const [challenger, defender] =
      duelists.get(sent.inDuel ?? '')?.map((id) => view.characters[id]?.name) ?? [];
    return challenger && defender ? [m.server_log_duel({ challenger, defender }, { locale })] : [];
  }

  function lineOf(event: TableEvent): string {
    const duel = duelTags(event);
    const line = logLine(event, view, locale);
    if (!line) return '';
    const speaker = line.speaker && m.files_log_speaker({ name: line.speaker }, { locale });
    // At the table a handout is opened from the scene, which a file does not have.
    const handout = event.type === 'handout.revealed' && event.handout.text;
    return (
      style.line({ ...line, speaker, tags: [...duel, ...line.tags] }, event.struck ?? false) +
      (handout ? style.handout(handout) : '')
    );
  }

  async function* pieces(): AsyncGenerator<string> {
    const name = seatId && view.seats[seatId]?.name;
    const note = name
      ? m.files_log_private_note({ name }, { locale })
      : m.files_log_public_note({}, { locale });
    const about = `${gameName(view.room.ruleset, { locale })} · ${note}`;
    yield style.start({ title: view.room.title, about, locale });
    for (const each of episodes) {
      yield style.heading(episodeTitle(view.room.ruleset, each, { locale }));
      for await (const entries of walkLog(moment, { after: each.after, before: each.before })) {
        const makeWay = pacer();
        let text = '';
        for (const event of entries.flatMap((entry) => present(state, entry, viewer) ?? [])) {
          text += lineOf(event);
          const picture = style.picture && pictureOf(event);
          const data =
            picture && !embedded.has(picture) && embedded.add(picture) && (await readPicture(picture));
          if (data) text += style.picture?.(data, m.files_log_picture({}, { locale }));
          if (text.length > PIECE) {
            yield text;
            text = '';
          }
          await makeWay();
        }
        yield text;
      }
    }
    yield style.end;
  }
  return pieces();
}
