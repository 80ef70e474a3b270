import { m } from '@plot-armor/messages';
import type { DiscordStatus, DiscordTopic } from '@plot-armor/protocol';

export const STATUS_WORDS: Record<DiscordStatus, () => string> = {
  ok: m.discord_status_ok,
  failing: m.discord_status_failing,
  gone: m.discord_status_gone,
  needsThread: m.discord_status_needs_thread,
};

export const TOPIC_WORDS: Record<DiscordTopic, () => string> = {
  duels: m.discord_topic_duels,
  tournaments: m.discord_topic_tournaments,
  recaps: m.discord_topic_recaps,
  turns: m.discord_topic_turns,
};
