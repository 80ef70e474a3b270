import type { Settings } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import { games } from './games';
import type { Term, Voice } from './voice';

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
    winChance: m.term_rule_win_chance,
  };
  const tables = [shared, ...Object.values(games).map(({ houseRules }) => houseRules)];
  return tables.find((names) => names?.[setting])?.[setting]?.({}, voice) ?? setting;
}
