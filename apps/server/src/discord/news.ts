// Words what is posted. All of it is read as a spectator, through the filter that sockets and exports use.
import { type Locale, logLine, m, matchLocale, seatName } from '@plot-armor/messages';
import { type DiscordTopic, links } from '@plot-armor/protocol';
import {
  type Entry,
  type EventOf,
  type EventType,
  recapOf,
  recapTypes,
  spectator,
  type TableEvent,
  type View,
} from '@plot-armor/referee';
import { present } from '@plot-armor/referee/server';
import { roomKeys } from '../rooms/keys';
import { readPage } from '../rooms/log';
import type { RoomAtCommit } from '../rooms/notifier';
import type { DiscordSeat, Webhook } from '../store/discord-store';
import { bold, pack, plain, type Post, quoted } from './posts';

const TOPICS: Partial<Record<EventType, DiscordTopic>> = {
  'duel.started': 'duels',
  'duel.ended': 'duels',
  'match.decided': 'tournaments',
  'tournament.ended': 'tournaments',
  'episode.ended': 'recaps',
  'teaser.written': 'recaps',
};

const MOST_RECAP_EVENTS = 1000;

function topicOf(event: TableEvent): DiscordTopic | undefined {
  return event.type === 'match.decided' && event.ending === 'bye' ? undefined : TOPICS[event.type];
}

export function isNews({ event }: Entry): boolean {
  return topicOf(event) !== undefined;
}

function told(event: TableEvent, view: View, locale: Locale, style: (text: string) => string): string[] {
  const line = logLine(event, view, locale);
  if (!line) return [];
  const text = line.speaker ? m.log_pair({ label: line.speaker, value: line.text }, { locale }) : line.text;
  return [style(text), ...quoted(line)];
}

async function recap(
  moment: RoomAtCommit,
  episode: EventOf<'episode.ended'>,
  locale: Locale,
): Promise<string[]> {
  const { pins } = moment.view;
  const log = await readPage(moment, spectator, {
    after: episode.since,
    before: episode.seq,
    keep: ({ type, seq }) => recapTypes.includes(type) || seq in pins,
    limit: MOST_RECAP_EVENTS,
  });
  return recapOf(episode, log, pins)
    .sections.flatMap(({ events }) => events)
    .flatMap((event) =>
      told(event, moment.view, locale, (text) => {
        const isUnfinished = event.type === 'duel.started';
        return `- ${plain(isUnfinished ? m.discord_post_unfinished({ start: text }, { locale }) : text)}`;
      }),
    );
}

export async function newsPosts(moment: RoomAtCommit, entries: Entry[], webhook: Webhook): Promise<Post[]> {
  const locale = matchLocale(webhook.language);
  const lines: string[] = [];
  for (const event of entries.flatMap((entry) => present(moment.state, entry, spectator) ?? [])) {
    if (!webhook.topics.some((topic) => topic === topicOf(event))) continue;
    lines.push(...told(event, moment.view, locale, bold));
    if (event.type === 'episode.ended') lines.push(...(await recap(moment, event, locale)));
    if (event.type === 'duel.started' && webhook.watchOrigin) {
      const link = `<${links.watch(webhook.watchOrigin, moment.id, roomKeys(moment).watchKey)}>`;
      lines.push(m.discord_post_watch({ link }, { locale }));
    }
  }
  return pack(lines);
}

export function turnPost(view: View, { seatId, userId }: DiscordSeat, { language }: Webhook): Post {
  const values = { name: bold(seatName(view, seatId)), title: plain(view.room.title) };
  const content = m.discord_post_turn(values, { locale: matchLocale(language) });
  return userId ? { content: `<@${userId}> ${content}`, ping: userId } : { content };
}

export function testPost(view: View, { language }: Webhook): Post {
  return {
    content: m.discord_post_test({ title: bold(view.room.title) }, { locale: matchLocale(language) }),
  };
}
