import type {
  Box,
  CardKind,
  Injury,
  InjuryKind,
  Relationship,
  RelationshipKind,
  Severity,
} from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Voice } from '../../voice';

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
