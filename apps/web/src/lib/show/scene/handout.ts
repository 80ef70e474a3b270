import { isNews, type Handout, type View } from '@plot-armor/referee';

/** The handout that everyone has just been shown, if that was after the event `since`. */
export function handoutOnStage(view: View, since = 0): Handout | undefined {
  return Object.values(view.handouts).find(
    ({ shownTo, revealedAt }) => shownTo === 'all' && revealedAt > since && isNews(view, revealedAt),
  );
}
