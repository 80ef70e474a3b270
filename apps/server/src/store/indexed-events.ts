import type { EventType } from '@plot-armor/referee';

/**
 * The rare events, whose rows are indexed. Adding an existing type takes a migration that flags the old rows,
 * as a search for it would miss them.
 */
export const INDEXED_TYPES: ReadonlySet<string> = new Set<EventType>([
  'character.died',
  'conflict.settled',
  'contest.settled',
  'deck.rolled',
  'dice.committed',
  'dice.published',
  'duel.ended',
  'duel.started',
  'episode.ended',
  'handout.revealed',
  'match.reopened',
  'plot.answered',
  'plot.drawn',
  'recap.reworded',
  'relationship.revealed',
  'room.imported',
  'room.opened',
  'scene.ended',
  'settings.changed',
  'stakes.revealed',
  'story.ended',
  'title.held',
  'tournament.ended',
  'tournament.opened',
]);

export function isIndexed(type: string): boolean {
  return INDEXED_TYPES.has(type);
}
