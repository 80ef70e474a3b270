import { listText, m, seatName } from '@plot-armor/messages';
import type { Handout, View } from '@plot-armor/referee';

/** Who has a handout, in words. */
export function whoHas({ shownTo }: Handout, view: View): string {
  if (shownTo === 'all') return m.gm_handout_shown_all();
  if (shownTo.length === 0) return m.gm_handout_private();
  return m.gm_handout_shown_to({ names: listText(shownTo.map((id) => seatName(view, id))) });
}

/** The handouts that have been revealed, the latest first. */
export function revealedHandouts(view: View): Handout[] {
  return Object.values(view.handouts)
    .filter(({ revealedAt }) => revealedAt > 0)
    .sort((a, b) => b.revealedAt - a.revealedAt);
}
