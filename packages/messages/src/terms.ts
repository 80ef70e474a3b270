import type {
  Box,
  CardKind,
  Goal,
  Injury,
  InjuryKind,
  Question,
  Relationship,
  RelationshipKind,
  Role,
  Ruleset,
  Settings,
  Severity,
  Span,
  Stat,
  Style,
  Subject,
} from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import type { Locale } from '../generated/runtime.js';

/** How to say things. A room's `settings` will do as one, in the reader's current language. */
export interface Voice {
  locale?: Locale;
  tvEdit?: boolean;
}

type Term = (inputs?: Record<string, never>, options?: Voice) => string;

export function gameName(ruleset: Ruleset, voice: Voice = {}): string {
  const names = {
    'childrens-card-games': m.term_game_card_games,
    'shadows-and-friendship': m.term_game_shadows,
  };
  return names[ruleset]({}, voice);
}

export function statName(stat: Stat, voice: Voice): string {
  const bullshit = voice.tvEdit ? m.term_bluff : m.term_bullshit;
  return { cardGames: m.term_card_games, bullshit, friendship: m.term_friendship, shadows: m.term_shadows }[
    stat
  ]({}, voice);
}

export function boxName(box: Box, voice: Voice): string {
  const names = {
    shtick: m.term_shtick,
    deckTheme: m.term_deck_theme,
    luckyDraw: m.term_lucky_draw,
    rememberedCombo: m.term_remembered_combo,
    dumbLuck: voice.tvEdit ? m.term_dumb_luck_tv : m.term_dumb_luck,
  };
  return names[box]({}, voice);
}

export function cardKindName(kind: CardKind, voice: Voice = {}): string {
  return { creature: m.common_card_creature, spell: m.common_card_spell, trap: m.common_card_trap }[kind](
    {},
    voice,
  );
}

export function severityName(severity: Severity, voice: Voice = {}): string {
  return { minor: m.term_minor, serious: m.term_serious, grave: m.term_grave }[severity]({}, voice);
}

export function injuryKindName(kind: InjuryKind, voice: Voice = {}): string {
  return { physical: m.term_physical, mental: m.term_mental, social: m.term_social }[kind]({}, voice);
}

export function injuryName({ severity, kind }: Pick<Injury, 'severity' | 'kind'>, voice: Voice = {}): string {
  return m.term_injury({ severity: severityName(severity, voice), kind: injuryKindName(kind, voice) }, voice);
}

export function relationshipKindName(kind: RelationshipKind, voice: Voice = {}): string {
  const names = {
    bestFriend: m.term_best_friend,
    rival: m.term_rival,
    secretlyHated: m.term_secretly_hated,
    secretCrush: m.term_secret_crush,
    other: m.term_other_tie,
  };
  return names[kind]({}, voice);
}

export function relationshipName(
  { kind, text }: Pick<Relationship, 'kind' | 'text'>,
  voice: Voice = {},
): string {
  return kind === 'other' ? text : relationshipKindName(kind, voice);
}

/** "Scene 2", "Episode 3", and "Story 1" or "Season 1" as the game calls it. */
export function periodName(ruleset: Ruleset, span: Span, number: number, voice: Voice = {}): string {
  const story = { 'childrens-card-games': m.term_story, 'shadows-and-friendship': m.term_season }[ruleset];
  return { scene: m.term_scene, episode: m.term_episode, story }[span]({ number }, voice);
}

export function styleName(style: Style, voice: Voice = {}): string {
  const names = {
    bitter: m.term_bitter,
    composed: m.term_composed,
    flamboyant: m.term_flamboyant,
    noble: m.term_noble,
    prideful: m.term_prideful,
    reluctant: m.term_reluctant,
    zealous: m.term_zealous,
  };
  return names[style]({}, voice);
}

export function roleName(role: Role, voice: Voice = {}): string {
  const names = {
    'ancient-spirit': m.term_ancient_spirit,
    'ensemble-hotshot': m.term_ensemble_hotshot,
    'obsessive-rival': m.term_obsessive_rival,
    'plot-armored-protagonist': m.term_protagonist,
    'plot-armored-villain': m.term_villain,
    'sidelined-sidekick': m.term_sidelined_sidekick,
    'wildcard-antagonist': m.term_wildcard_antagonist,
  };
  return names[role]({}, voice);
}

/** A listed goal in the reader's language, or the player's own words. */
export function goalName(goal: string, voice: Voice = {}): string {
  const names: Record<Goal, Term> = {
    'be-exceptional': m.term_be_exceptional,
    'meet-new-friends': m.term_meet_new_friends,
    'defeat-your-enemies': m.term_defeat_your_enemies,
    'collect-rare-cards': m.term_collect_rare_cards,
    'solve-weird-occult-mysteries': m.term_solve_mysteries,
    'world-domination': m.term_world_domination,
    'keep-having-fun': m.term_keep_having_fun,
  };
  return Object.hasOwn(names, goal) ? names[goal as Goal]({}, voice) : goal;
}

/** S5: what so many successes mean. */
export function outcomeText(successes: number, voice: Voice = {}): string {
  return ([m.term_outcome_0, m.term_outcome_1, m.term_outcome_2][successes] ?? m.term_outcome_3)({}, voice);
}

export function questionText(question: Question, voice: Voice = {}): string {
  const texts = {
    whoseRelationship: m.term_question_relationship,
    whoIsSurprised: m.term_question_surprised,
    whoExploits: m.term_question_exploits,
    whoHates: m.term_question_hates,
    whoGains: m.term_question_gains,
    whatCatch: m.term_question_catch,
    whereWorst: m.term_question_where,
  };
  return texts[question]({}, voice);
}

/** A plot subject from list 0 or 1: the GM's own words, or ours in the reader's language. */
export function subjectText(list: number, { face, text }: Subject, voice: Voice = {}): string {
  const ours = [
    [
      m.term_subject_1_1,
      m.term_subject_1_2,
      m.term_subject_1_3,
      m.term_subject_1_4,
      m.term_subject_1_5,
      m.term_subject_1_6,
    ],
    [
      m.term_subject_2_1,
      m.term_subject_2_2,
      m.term_subject_2_3,
      m.term_subject_2_4,
      m.term_subject_2_5,
      m.term_subject_2_6,
    ],
  ];
  return text ?? ours[list]?.[face - 1]?.({}, voice) ?? '';
}

export function settingName(setting: keyof Settings, voice: Voice = {}): string {
  const names = {
    freeRolls: m.term_rule_free_rolls,
    finalRollForgives: m.term_rule_final_forgives,
    cheersHelp: m.term_rule_cheers_help,
    track: m.term_rule_track,
    gentleRerolls: m.term_rule_gentle_rerolls,
    matchRenewsArmor: m.term_rule_match_renews,
    armorByRole: m.term_rule_armor_by_role,
    tvEdit: m.term_rule_tv_edit,
    reactions: m.term_rule_reactions,
    winChance: m.term_rule_win_chance,
  };
  return names[setting]({}, voice);
}
