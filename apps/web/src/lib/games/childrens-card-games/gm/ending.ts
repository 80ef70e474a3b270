import { boxName, injuryName, listText, m, severityName } from '@plot-armor/messages';
import {
  conflictOf,
  inOrder,
  ladder,
  recovery,
  type Character,
  type Recovery,
  type Severity,
  type Span,
  type View,
} from '@plot-armor/referee';
import type { Ending } from '$lib/room/game';

export interface Consequence {
  character: Character;
  /** Its pending failure is accepted, with the injury that this brings. */
  accepts: { injury: Severity | null } | null;
  recovers: Recovery | null;
}

/** Pending failures are accepted before anything heals, so a fresh injury may heal at once. */
function consequenceFor(view: View, character: Character, span: Span): Consequence {
  const rung = character.pending && ladder(character.pending.rerolls, false, view.settings.gentleRerolls);
  const after = { ...character };
  if (rung?.injury)
    after.injuries = [...after.injuries, { id: 0, severity: rung.injury, kind: 'physical', note: '' }];
  if (rung?.incapacitated) after.incapacitated = true;
  return { character, accepts: rung && { injury: rung.injury }, recovers: recovery(after, span) };
}

/** What ending a span will settle, heal and refresh. */
export function consequences(view: View, span: Span): Consequence[] {
  return inOrder(view.characters)
    .map((character) => consequenceFor(view, character, span))
    .filter(({ accepts, recovers }) => accepts || recovers);
}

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
    characters: consequences(view, span).map((each) => ({
      character: each.character,
      lines: linesOf(view, each),
    })),
    notes: view.time.downtime ? [m.gm_end_downtime_ends()] : [],
  };
}
