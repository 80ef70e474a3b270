export type RefusalCode =
  | 'invalid'
  | 'forbidden'
  | 'id_taken'
  | 'not_found'
  | 'too_many'
  | 'room_locked'
  | 'gm_seat'
  | 'off_stage'
  | 'on_stage'
  | 'dead'
  | 'pending'
  | 'nothing_pending'
  | 'box_spent'
  | 'cannot_die'
  | 'number_fixed'
  | 'conflict_open'
  | 'dueling'
  | 'duel_running'
  | 'no_duel'
  | 'not_a_duelist'
  | 'not_your_turn'
  | 'still_opening'
  | 'mid_turn'
  | 'wrong_stat'
  | 'no_final_roll'
  | 'no_free_rolls'
  | 'already_cheered'
  | 'already_revealed'
  | 'already_declared'
  | 'nothing_declared'
  | 'deck_rolled'
  | 'no_allowance'
  | 'allowance_spent'
  | 'deck_locked'
  | 'card_staked'
  | 'no_copy_left'
  | 'trap_face_down'
  | 'not_a_trap'
  | 'armor_by_role'
  | 'no_claim'
  | 'plot_unanswered'
  | 'nothing_to_undo'
  | 'undo_stale'
  | 'depended_on'
  | 'not_an_npc'
  | 'tournament_running'
  | 'no_tournament'
  | 'poll_open'
  | 'match_not_ready'
  | 'match_decided'
  | 'match_stands'
  | 'decks_full'
  | 'needs_consent'
  | 'already_run';

export type FaultCode =
  | 'required'
  | 'wrong_type'
  | 'unknown_field'
  | 'not_a_choice'
  | 'too_small'
  | 'too_big'
  | 'too_long'
  | 'too_few'
  | 'too_many'
  | 'bad_text'
  | 'one_line'
  | 'same_duelist'
  | 'trigger_needed'
  | 'too_many_copies'
  | 'deck_full'
  | 'bad_notation'
  | 'dice_in_label'
  | 'too_many_dice'
  | 'off_stage'
  | 'dead'
  | 'pending'
  | 'conflict_open'
  | 'dueling'
  | 'listed_twice'
  | 'too_many_duels'
  | 'not_in_match';

export type Values = Record<string, string | number>;

/** What is wrong with one field. `path` is dotted: `sheet.specialties.bullshit`, `cards.2.copies`. */
export interface Fault {
  path: string;
  code: FaultCode;
  values?: Values;
}

export interface Refusal {
  code: RefusalCode;
  values?: Values;
  fields?: Fault[];
}

/** Unwinds a decision. It is no `Error`, because a refusal is routine and needs no stack trace. */
export class ThrownRefusal {
  constructor(readonly refusal: Refusal) {}
}

export function refuse(code: RefusalCode, values?: Values): never {
  throw new ThrownRefusal(values ? { code, values } : { code });
}

export function refuseFields(...fields: Fault[]): never {
  throw new ThrownRefusal({ code: 'invalid', fields });
}
