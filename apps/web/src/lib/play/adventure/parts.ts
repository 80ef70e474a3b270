import { m } from '@plot-armor/messages';
import type { Content, StoryReason, TablePart } from '@plot-armor/protocol/table-parts';
import { defaultSettings, hasGm, type Settings, type View } from '@plot-armor/referee';
import { itemTitle } from '$lib/play/prep/words';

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

const STORY_HINTS: Record<StoryReason, (values: { name: string }) => string> = {
  formerCharacter: m.adventure_story_character,
  privateHandout: m.adventure_story_handout,
  playersPicture: m.adventure_story_picture,
  relationship: m.adventure_story_relationship,
  injury: m.adventure_story_injury,
  gift: m.adventure_story_gift,
};

/** What the tick box of one thing says. */
export function contentWords(view: View, { id, part, name, ownerId = '', story }: Content): PartWords {
  const item = view.runSheet[id];
  if (part === 'runSheet') return { label: item ? itemTitle(view, item) : m.gm_notes() };
  const hint = story && STORY_HINTS[story]({ name: view.characters[ownerId]?.name ?? '' });
  return { label: name || m.adventure_unnamed(), hint };
}

/** Whether an adventure's settings would replace nothing that the table has chosen, or has played by. */
export function isUnplayed({ time, duel, settings }: View): boolean {
  const isUntouched = Object.entries(defaultSettings).every(
    ([name, value]) => settings[name as keyof Settings] === value,
  );
  return isUntouched && time.scene.since === 0 && !duel;
}
