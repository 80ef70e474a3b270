import type { Episode, Fault, Refusal, Ruleset } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import type { Locale } from '../generated/runtime.js';
import { faultText, refusalText } from './refusals';
import { gameName, periodName, type Voice } from './terms';

const messages = {
  file_empty: m.files_fault_empty,
  file_not_utf8: m.files_fault_not_utf8,
  file_foreign: m.files_fault_foreign,
  file_not_gm: m.files_fault_not_gm,
  file_practice: m.files_fault_practice,
  file_is_room: m.files_fault_is_room,
  file_is_character: m.files_fault_is_character,
  file_is_adventure: m.files_fault_is_adventure,
  file_for_game: m.files_fault_for_game,
  file_unknown_name: m.files_fault_unknown_name,
  file_ambiguous_name: m.files_fault_ambiguous_name,
  file_does_not_fit: m.files_fault_does_not_fit,
  file_too_much_text: m.files_fault_too_much_text,
  file_nothing_chosen: m.files_fault_nothing_chosen,
  file_is_workbook: m.files_fault_is_workbook,
  file_is_ydk: m.files_fault_is_ydk,
  file_other_game: m.files_fault_other_game,
  file_too_large: m.files_fault_too_large,
  file_too_long: m.files_fault_too_long,
  file_too_deep: m.files_fault_too_deep,
  file_cut_off: m.files_fault_cut_off,
  file_part_too_large: m.files_fault_part_too_large,
  file_open_quote: m.files_fault_open_quote,
  file_not_json: m.files_fault_not_json,
  file_newer: m.files_fault_newer,
  file_invalid: m.files_fault_invalid,
  file_miscounted: m.files_fault_miscounted,
  file_out_of_order: m.files_fault_out_of_order,
  file_misplaced: m.files_fault_misplaced,
  file_unknown_event: m.files_fault_unknown_event,
  file_unknown_id: m.files_fault_unknown_id,
  file_bad_picture: m.files_fault_bad_picture,
  file_inconsistent: m.files_fault_inconsistent,
};

const blanks = {
  megabytes: 0,
  most: 0,
  line: 0,
  byte: 0,
  version: 0,
  found: 0,
  stated: 0,
  where: '',
  name: '',
};

interface FileFault extends Partial<typeof blanks> {
  code: keyof typeof messages;
  fault?: Fault;
  refusal?: Refusal;
  ruleset?: Ruleset;
  quoted?: string;
}

/** Why a whole file was refused. */
export function fileFaultText(
  { code, fault, refusal, ruleset, quoted, ...values }: FileFault,
  locale?: Locale,
): string {
  const field = fault ?? refusal?.fields?.[0];
  const reason = field ? faultText(field, locale) : refusal ? refusalText(refusal, locale) : '';
  const game = ruleset ? gameName(ruleset, { locale }) : '';
  const message = code === 'file_invalid' && values.name ? m.files_fault_invalid_in : messages[code];
  const cause = quoted ? m.files_fault_quoted({ text: quoted }, { locale }) : reason;
  return message({ ...blanks, ...values, fault: cause, game }, { locale });
}

/** "Story 1, Episode 3: The Last Lantern" */
export function episodeTitle(
  ruleset: Ruleset,
  { story, episode, title }: Pick<Episode, 'story' | 'episode' | 'title'>,
  voice: Voice = {},
): string {
  const names = {
    story: periodName(ruleset, 'story', story, voice),
    episode: periodName(ruleset, 'episode', episode, voice),
  };
  const period = m.files_log_episode(names, voice);
  return title ? m.log_titled({ period, title }, voice) : period;
}
