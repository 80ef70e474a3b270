import type { Stat } from '../rolls/terms';
import type { Stakes } from '../stakes/events';
import type { View } from '../view';

export interface Conflict {
  id: string;
  seq: number;
  characterId: string;
  /** Null while sealed. The GM finds the text in `view.sealed`. */
  stakes: Stakes | null;
  stat: Stat | null;
}

export function conflictOf(view: View, characterId: string): Conflict | undefined {
  return Object.values(view.conflicts).find((conflict) => conflict.characterId === characterId);
}
