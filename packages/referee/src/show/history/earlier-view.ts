import type { Viewer } from '../../engine/audience';
import { evolve } from '../../reducers';
import { linesMarked } from '../../engine/marks';
import type { State } from '../../state';
import type { View } from '../../view';
import { viewFor } from '../../view-for';

/**
 * The server's view at the end of an earlier scene, as a viewer may see it today. As in the log, secrets go by today's
 * seats and owners, and what has been hidden or removed since stays so.
 */
export function earlierView(then: View, today: State, viewer: Viewer): View {
  const { room, gm, host, seats, boundaries, characters } = today.view;
  const { tvEdit, winChance } = today.view.settings;
  const owned = Object.values(then.characters).map((character) => [
    character.id,
    { ...character, seatId: characters[character.id]?.seatId ?? null },
  ]);
  const view = linesMarked(today.marks.lines, 'blanked').reduce<View>(
    (blanked, of) => evolve(blanked, { seq: today.seq, at: 0, type: 'words.hidden', of }),
    {
      ...then,
      room,
      gm,
      host,
      seats,
      boundaries,
      settings: { ...then.settings, tvEdit, winChance },
      characters: Object.fromEntries(owned) as View['characters'],
    },
  );
  return viewFor({ ...today, view }, viewer);
}
