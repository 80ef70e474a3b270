import { hasGm, isGm, isSeated, ownerOf } from '../../engine/audience';
import type { PlainEvent } from '../../events';
import { awaitedIn } from '../../play/awaited';
import {
  allDuels,
  duelOf,
  fightersOf,
  membersOf,
  rivalOf,
  runningDuels,
  sidesOf,
  type Duel,
} from '../../play/duel/queries';
import type { ShownCard } from '../../play/rolls/beat';
import type { View } from '../../view';
import { LINES_KEPT } from './evolve';

/** Whether what happened at `seq` is still the news: the story has not moved on, nor have people talked past it. */
export function isNews({ stage }: View, seq: number): boolean {
  return seq >= stage.movedOn && stage.lines.filter((line) => line.seq > seq).length < LINES_KEPT;
}

/** A finished duel keeps the stage until the story moves on. */
export function holdsStage(view: View, duel: Duel): boolean {
  return duel.endedAt === null || isNews(view, duel.endedAt);
}

/**
 * The duel that a seat's stage shows, or null where it shows the bracket or the scene. A player's is their own
 * duel, first one that waits for them. Everyone else follows the main stage.
 */
export function duelOnStage(view: View, seatId: string | null = null): Duel | null {
  const shown = allDuels(view).filter((duel) => holdsStage(view, duel));
  const isOwn = (id: string): boolean => seatId !== null && view.characters[id]?.seatId === seatId;
  const running = runningDuels(view);
  return (
    running.find((duel) => awaitedIn(view, duel).some(isOwn)) ??
    running.find((duel) => fightersOf(duel).some(isOwn)) ??
    shown.find(
      (duel) =>
        duel.endedAt && sidesOf(duel).flat().some(isOwn) && running.every(({ seq }) => seq < duel.endedAt!),
    ) ??
    shown.find((duel) => duel === view.duel) ??
    null
  );
}

/** Whether a stage with no duel on it shows the tournament, as against the scene. */
export function bracketOnStage(view: View): boolean {
  return view.tournament !== null && isNews(view, view.stage.bracketAt);
}

/** The cards of the move that a duel's stage is telling. */
export function cardsOnStage({ beat }: Duel): ShownCard[] {
  return beat.cardsTurn >= beat.turn ? beat.cards : [];
}

/** The latest result that the rules hand to the GM to narrate, until the Narrator has spoken or talk has gone on. */
export function narrationDue(view: View): PlainEvent | null {
  const { stage } = view;
  // Nobody waits for the words in a duel that plays itself.
  const played = allDuels(view).filter((duel) =>
    sidesOf(duel)
      .flat()
      .some((id) => !view.autopilot[id]),
  );
  const results = [stage, ...played].flatMap(({ beat }) => beat.after).concat(stage.outcome?.event ?? []);
  const isDue = (event: PlainEvent): boolean =>
    event.type === 'contest.settled'
      ? event.outcome === 'tie'
      : 'narrator' in event && event.narrator === 'gm';
  const due = results.filter(isDue).sort((a, b) => b.seq - a.seq)[0];
  const told = stage.lines.some(({ seq, characterId }) => !characterId && seq > (due?.seq ?? 0));
  return due && !told && isNews(view, due.seq) ? due : null;
}

/** Whether the episode still opens with the recap of the last one. */
export function opensWithRecap({ time, stage, room }: View): boolean {
  return time.episode.since > 0 && !stage.underWay && !room.practice;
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
