import type { Tournament } from '@plot-armor/referee';

/** A tournament as its form holds it, which is also how its command takes it. */
export interface TournamentPlan extends Pick<Tournament, 'title' | 'format' | 'entrants'> {
  shuffle: boolean;
}

export function newPlan(): TournamentPlan {
  return { title: '', format: 'knockout', entrants: [], shuffle: false };
}
