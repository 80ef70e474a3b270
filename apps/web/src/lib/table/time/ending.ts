import {
  inOrder,
  ladder,
  recovery,
  type Character,
  type Recovery,
  type Severity,
  type Span,
  type View,
} from '@plot-armor/referee';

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

/** What ending a span will settle, heal and refresh. Only Children's Card Games has any of these. */
export function consequences(view: View, span: Span): Consequence[] {
  if (view.room.ruleset !== 'childrens-card-games') return [];
  return inOrder(view.characters)
    .map((character) => consequenceFor(view, character, span))
    .filter(({ accepts, recovers }) => accepts || recovers);
}
