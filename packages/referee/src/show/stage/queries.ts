import type { Duel } from '../../play/duel/queries';
import type { View } from '../../view';

/** A finished duel keeps the stage until the story moves on. */
export function holdsStage({ stage }: View, duel: Duel): boolean {
  return duel.endedAt === null || duel.endedAt > stage.movedOn;
}

/** The duel that the stage shows, or null where it shows the scene. */
export function duelOnStage(view: View): Duel | null {
  return view.duel && holdsStage(view, view.duel) ? view.duel : null;
}

/** Whether the episode still opens with the recap of the last one. */
export function opensWithRecap({ time, stage, room }: View): boolean {
  return time.episode.since > 0 && !stage.underWay && !room.practice;
}
