import { m, periodName } from '@plot-armor/messages';
import { duelById, type TableEvent, type View } from '@plot-armor/referee';
import { namesOf } from '$lib/room/duel-name';
import { shortName } from './short-name';
import type { Step } from './steps';

export interface Chapter {
  /** Of the step that it starts at. */
  index: number;
  title: string;
  /** The others lie within a scene. */
  isScene?: true;
  duelId?: string;
}

function titleOf(event: TableEvent, view: View): string | null {
  switch (event.type) {
    case 'conflict.opened':
      return m.history_chapter_conflict({ names: namesOf(view, [event.characterId]) });
    case 'contest.opened':
      return m.history_chapter_contest({ names: namesOf(view, event.characters) });
    case 'tournament.opened':
      return m.history_chapter_tournament(event);
    default:
      return null;
  }
}

/** An episode's scenes, and in each its duels, conflicts, contests and tournaments. */
export function chaptersOf(steps: Step[]): Chapter[] {
  const chapters: Chapter[] = [];
  const listed = new Set<string>();
  let scene: Chapter | undefined;
  steps.forEach(({ events, view, duelId }, index) => {
    const { number, title } = view.time.scene;
    if (!scene || number !== steps[index - 1]?.view.time.scene.number)
      chapters.push((scene = { index, title: '', isScene: true }));
    const period = periodName(view.room.ruleset, 'scene', number);
    scene.title = title ? m.log_titled({ period, title }) : period;

    for (const event of events) {
      const opened = titleOf(event, view);
      if (opened) chapters.push({ index, title: opened });
    }
    // One command may start a whole round, and a duel from an earlier episode starts where it first moves.
    const started = events.flatMap((event) => (event.type === 'duel.started' ? event.duelId : []));
    for (const id of duelId ? [duelId, ...started] : started) {
      const duel = listed.has(id) ? undefined : duelById(view, id);
      if (duel) chapters.push({ index, title: shortName(view, duel), duelId: id });
      listed.add(id);
    }
  });
  return chapters;
}
