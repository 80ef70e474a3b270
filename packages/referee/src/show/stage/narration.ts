import { hasGm, isGm, isSeated, ownerOf } from '../../engine/audience';
import type { TableEvent } from '../../events';
import { allDuels, duelOf, membersOf, rivalOf, sidesOf } from '../../play/duel/queries';
import type { View } from '../../view';
import { isNews } from './queries';

/** Whether what happened at `seq` is still the news, and the Narrator has not spoken since. */
export function isUntold(view: View, seq: number): boolean {
  return isNews(view, seq) && !view.stage.lines.some((line) => !line.characterId && line.seq > seq);
}

/** The latest result that the rules hand to the GM to narrate, until the Narrator has spoken or talk has gone on. */
export function narrationDue(view: View): TableEvent | null {
  const { stage } = view;
  // Nobody waits for the words in a duel that plays itself.
  const played = allDuels(view).filter((duel) =>
    sidesOf(duel)
      .flat()
      .some((id) => !view.autopilot[id]),
  );
  const results = [stage, ...played].flatMap(({ beat }) => beat.after).concat(stage.outcome?.event ?? []);
  const isDue = (event: TableEvent): boolean =>
    event.type === 'contest.settled'
      ? event.outcome === 'tie'
      : 'narrator' in event && event.narrator === 'gm';
  const due = results.filter(isDue).sort((a, b) => b.seq - a.seq)[0];
  return due && isUntold(view, due.seq) ? due : null;
}

/** Whether a seat is asked for the words that are due. With no GM they fall to the rival, or else to the rest of the table. */
export function isAskedToNarrate(view: View, seatId: string | null): boolean {
  const due = narrationDue(view);
  if (!due || !isSeated(view, seatId) || hasGm(view)) return due !== null && isGm(view, seatId);
  const characterId = ('characterId' in due && due.characterId) || '';
  const duel = duelOf(view, characterId);
  const rivals = duel
    ? membersOf(duel, rivalOf(duel, characterId))
        .map((id) => ownerOf(view, id))
        .filter(Boolean)
    : [];
  return rivals.length > 0 ? rivals.includes(seatId) : ownerOf(view, characterId) !== seatId;
}
