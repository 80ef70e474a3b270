import type { Ruleset, Settings, Span, Stat } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import { getLocale } from '../generated/runtime.js';
import { games } from './games';
import type { Term, Voice } from './voice';

export type { Voice };

export function gameName(ruleset: Ruleset, voice: Voice = {}): string {
  return games[ruleset].name({}, voice);
}

/** Games that share a stat share its name. */
export function statName(stat: Stat, voice: Voice): string {
  const owner = Object.values(games).find(({ stats }) => stats[stat]);
  return owner?.stats[stat]?.({}, voice) ?? stat;
}

/** "Scene 2", "Episode 3", and "Story 1" or "Season 1" as the game calls it. */
export function periodName(ruleset: Ruleset, span: Span, number: number, voice: Voice = {}): string {
  return { scene: m.term_scene, episode: m.term_episode, story: games[ruleset].story }[span](
    { number },
    voice,
  );
}

/** The next evening's date in the zone of the machine that words it, which it names. */
export function eveningText(startsAt: number, voice: Voice = {}): string {
  const when = new Date(startsAt).toLocaleString(voice.locale ?? getLocale(), {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return m.memory_evening_at({ when }, voice);
}

export function settingName(setting: keyof Settings, voice: Voice = {}): string {
  const shared: Partial<Record<keyof Settings, Term>> = {
    freeRolls: m.term_rule_free_rolls,
    finalRollForgives: m.term_rule_final_forgives,
    cheersHelp: m.term_rule_cheers_help,
    proposalsStart: m.term_rule_proposals_start,
    track: m.term_rule_track,
    lifeFollows: m.term_rule_life_follows,
    tvEdit: m.term_rule_tv_edit,
    reactions: m.term_rule_reactions,
    suggestions: m.audience_suggestions_setting,
    winChance: m.term_rule_win_chance,
  };
  const tables = [shared, ...Object.values(games).map(({ houseRules }) => houseRules)];
  return tables.find((names) => names?.[setting])?.[setting]?.({}, voice) ?? setting;
}
