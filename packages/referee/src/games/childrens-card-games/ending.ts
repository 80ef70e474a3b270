import { controls } from '../../engine/audience';
import { inOrder } from '../../engine/records';
import type { Character } from '../../play/characters/events';
import { duelOf } from '../../play/duel/queries';
import type { Span } from '../../table/time/evolve';
import type { View } from '../../view';
import { ladder, recovery, type Recovery } from './rules';
import type { Injury } from './shapes';
import type { Severity } from './terms';

/** C11: the kind and the note of the injury that a character's pending failure would deal. */
export function plannedInjury(view: View, characterId: string): Pick<Injury, 'kind' | 'note'> {
  const { kind = 'physical', note = '' } = view.injuryPlans[characterId] ?? {};
  return { kind, note };
}

/** What the end of a scene, episode or story does to one character. */
export interface Consequence {
  character: Character;
  /** Its pending failure is accepted, with the injury that this brings. */
  accepts: { injury: Severity | null } | null;
  recovers: Recovery | null;
}

/** T2: whose pending failures the end of a span accepts. A side duel plays on at its own pace, and with no GM so do other seats. */
export function acceptedAtEnd(view: View, seatId: string): Character[] {
  return inOrder(view.characters).filter(
    ({ id, pending }) =>
      pending && controls(view, seatId, id) && (duelOf(view, id) ?? view.duel) === view.duel,
  );
}

/** What ending a span will settle, heal and refresh. Failures are accepted first, so a fresh injury may heal at once. */
export function consequencesOfEnd(view: View, span: Span, seatId = view.gm): Consequence[] {
  const accepted = acceptedAtEnd(view, seatId);
  const consequenceFor = (character: Character): Consequence => {
    const pending = accepted.includes(character) && character.pending;
    const rung = pending ? ladder(pending.rerolls, false, false) : null;
    const after = { ...character, incapacitated: character.incapacitated || Boolean(rung?.incapacitated) };
    if (rung?.injury)
      after.injuries = [
        ...after.injuries,
        { id: 0, severity: rung.injury, ...plannedInjury(view, character.id) },
      ];
    return { character, accepts: rung && { injury: rung.injury }, recovers: recovery(after, span) };
  };
  return inOrder(view.characters)
    .map(consequenceFor)
    .filter(({ accepts, recovers }) => accepts || recovers);
}
