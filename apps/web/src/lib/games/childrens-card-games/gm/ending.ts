import { boxName, injuryName, listText, m, severityName } from '@plot-armor/messages';
import { conflictOf, consequencesOfEnd, type Consequence, type Span, type View } from '@plot-armor/referee';
import type { Ending } from '$lib/room/game';

function linesOf(view: View, { character, accepts, recovers }: Consequence): string[] {
  const { healed = [], refreshed = [], revived = false } = recovers ?? {};
  return [
    accepts && m.gm_end_accepts(),
    accepts &&
      character.pending?.purpose === 'conflict' &&
      conflictOf(view, character.id) &&
      m.gm_end_conflict_lost(),
    accepts &&
      character.pending?.purpose === 'final' &&
      !view.settings.finalRollForgives &&
      m.gm_end_duel_lost(),
    accepts?.injury && m.gm_end_injures({ severity: severityName(accepts.injury) }),
    healed.length > 0 && m.gm_end_heals({ injuries: listText(healed.map((injury) => injuryName(injury))) }),
    revived && m.gm_end_revives(),
    refreshed.length > 0 &&
      m.gm_end_refreshes({ boxes: listText(refreshed.map((box) => boxName(box, view.settings))) }),
  ].filter((line) => typeof line === 'string');
}

export function ending(view: View, span: Span): Ending {
  return {
    characters: consequencesOfEnd(view, span).map((each) => ({
      character: each.character,
      lines: linesOf(view, each),
    })),
    notes: view.time.downtime ? [m.gm_end_downtime_ends()] : [],
  };
}
