import type { Fault, FaultCode, Refusal, RefusalCode, Stat } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import type { Locale } from '../generated/runtime.js';
import { listText } from './list';
import { statName, type Voice } from './terms';

const blanks = { name: '', stat: '', allowance: '', min: '', max: '', left: '' };

type Message = (inputs: typeof blanks, options: Voice) => string;

export function refusalText({ code, values }: Refusal, locale?: Locale, tvEdit = false): string {
  const messages: Record<RefusalCode, Message> = {
    invalid: m.refusal_invalid,
    forbidden: m.refusal_forbidden,
    id_taken: m.refusal_id_taken,
    not_found: m.refusal_not_found,
    too_many: m.refusal_too_many,
    room_locked: m.refusal_room_locked,
    gm_seat: m.refusal_gm_seat,
    off_stage: m.refusal_off_stage,
    on_stage: m.refusal_on_stage,
    dead: m.refusal_dead,
    pending: m.refusal_pending,
    nothing_pending: m.refusal_nothing_pending,
    box_spent: m.refusal_box_spent,
    cannot_die: m.refusal_cannot_die,
    number_fixed: m.refusal_number_fixed,
    conflict_open: m.refusal_conflict_open,
    dueling: m.refusal_dueling,
    duel_running: m.refusal_duel_running,
    no_duel: m.refusal_no_duel,
    not_a_duelist: m.refusal_not_a_duelist,
    not_your_turn: m.refusal_not_your_turn,
    still_opening: m.refusal_still_opening,
    mid_turn: m.refusal_mid_turn,
    wrong_stat: m.refusal_wrong_stat,
    no_final_roll: m.refusal_no_final_roll,
    no_free_rolls: m.refusal_no_free_rolls,
    already_cheered: m.refusal_already_cheered,
    already_revealed: m.refusal_already_revealed,
    already_declared: m.refusal_already_declared,
    nothing_declared: m.refusal_nothing_declared,
    deck_rolled: m.refusal_deck_rolled,
    no_allowance: m.refusal_no_allowance,
    allowance_spent: m.refusal_allowance_spent,
    deck_locked: m.refusal_deck_locked,
    no_copy_left: m.refusal_no_copy_left,
    trap_face_down: m.refusal_trap_face_down,
    not_a_trap: m.refusal_not_a_trap,
    armor_by_role: m.refusal_armor_by_role,
    no_claim: m.refusal_no_claim,
    plot_unanswered: m.refusal_plot_unanswered,
    nothing_to_undo: m.refusal_nothing_to_undo,
  };
  const voice = { locale, tvEdit };
  const stats = values?.stat ? (String(values.stat).split(',') as Stat[]) : [];
  const stat = listText(
    stats.map((each) => statName(each, voice)),
    voice,
    'disjunction',
  );
  return messages[code]({ ...blanks, ...values, stat }, voice);
}

export function faultText({ code, values }: Pick<Fault, 'code' | 'values'>, locale?: Locale): string {
  const messages: Record<FaultCode, Message> = {
    required: m.fault_required,
    wrong_type: m.fault_wrong_type,
    unknown_field: m.fault_unknown_field,
    not_a_choice: m.fault_not_a_choice,
    too_small: m.fault_too_small,
    too_big: m.fault_too_big,
    too_long: m.fault_too_long,
    too_few: m.fault_too_few,
    too_many: m.fault_too_many,
    bad_text: m.fault_bad_text,
    one_line: m.fault_one_line,
    same_duelist: m.fault_same_duelist,
    trigger_needed: m.fault_trigger_needed,
    too_many_copies: m.fault_too_many_copies,
    deck_full: m.fault_deck_full,
    bad_notation: m.fault_bad_notation,
    too_many_dice: m.fault_too_many_dice,
  };
  return messages[code]({ ...blanks, ...values }, { locale });
}
