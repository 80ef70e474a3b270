import { m } from '@plot-armor/messages';
import type { TablePart } from '@plot-armor/protocol/table-parts';
import { hasGm, type View } from '@plot-armor/referee';

export interface PartWords {
  label: string;
  hint?: string;
}

/** What each tick box says. A host can take only their own characters, and knows no rival's secrets. */
export function partWords(view: View): Record<TablePart, PartWords> {
  const gm = hasGm(view);
  return {
    players: { label: m.adventure_part_players(), hint: m.adventure_part_players_hint() },
    characters: {
      label: gm ? m.adventure_part_characters() : m.adventure_part_own_characters(),
      hint: m.adventure_part_characters_hint(),
    },
    npcs: {
      label: m.adventure_part_npcs(),
      hint: gm ? m.adventure_part_npcs_hint() : m.adventure_part_rivals_hint(),
    },
    handouts: { label: m.gm_handouts() },
    runSheet: { label: m.adventure_part_run_sheet(), hint: m.adventure_part_run_sheet_hint() },
    pictures: { label: m.adventure_part_pictures(), hint: m.adventure_part_pictures_hint() },
    settings: { label: m.gm_settings() },
  };
}
