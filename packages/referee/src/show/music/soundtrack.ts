import type { Reducers } from '../../engine/evolve';
import { runningDuels } from '../../play/duel/queries';
import type { View } from '../../view';

/** The music that the GM last started. It lasts until the scene ends. */
export interface Soundtrack {
  music: string | null;
  /** When the GM started or stopped it. A duel that began later plays its own music. */
  since: number;
}

export const soundtrackReducers: Reducers = {
  'music.played': (edit, { seq, music }) => edit.put('soundtrack', { music, since: seq }),
  'scene.ended'(edit) {
    if (edit.view.soundtrack.music) edit.at('soundtrack').set({ music: null });
  },
};

/** The track that the whole table hears now. */
export function musicOf(view: View): string | null {
  const { music, since } = view.soundtrack;
  return runningDuels(view).find((duel) => duel.music && duel.seq > since)?.music ?? music;
}
