import { awaitedIn } from '../../play/awaited';
import { allDuels, fightersOf, runningDuels, sidesOf, type Duel } from '../../play/duel/queries';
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

function isYetToBegin({ time, stage, room }: View): boolean {
  return time.episode.since > 0 && !stage.underWay && !room.practice;
}

/** Whether the stage still rests on the last episode's credits. A word or two of farewell does not end them. */
export function creditsOnStage(view: View): boolean {
  const { time, stage } = view;
  const isSceneSet = time.scene.title !== '' || stage.lines.some(({ characterId }) => characterId === null);
  return isYetToBegin(view) && !isSceneSet && isNews(view, time.episode.since);
}

/** Whether the episode opens with the recap of the last one, which follows that one's credits. */
export function opensWithRecap(view: View): boolean {
  return isYetToBegin(view) && !creditsOnStage(view);
}
