// What a table keeps between evenings: its pinned lines, its last ending, its next date and each seat's notes.
import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';

export interface Memory {
  /** Who pinned each line, by the line's `seq`. Null is for an episode's closing words. The words stay in the log. */
  pins: Record<number, string | null>;
  /** The last episode that ended, with the GM's "Next time on…". */
  credits: { story: number; episode: number; title: string; endsStory: boolean; teaser: string } | null;
  /** When the group plays next, in milliseconds since 1970. */
  nextEvening: number | null;
  /** By seat, for that seat alone. They are read as a whisper of that `seq` is. */
  seatNotes: Record<string, { seatId: string; seq: number; text: string }>;
}

export const noMemory: Memory = { pins: {}, credits: null, nextEvening: null, seatNotes: {} };

function unpin(edit: Edit, { of }: { of: number }): void {
  edit.atPath(['pins']).remove(of);
}

function dropNotes(edit: Edit, { seatId }: { seatId: string }): void {
  edit.at('seatNotes').remove(seatId);
}

export const memoryReducers: Reducers = {
  'line.pinned': (edit, { of, by }) => edit.at('pins').put(of, by),
  'line.unpinned': unpin,
  'chat.hidden': unpin,
  'words.hidden': unpin,
  'episode.ended': (edit, { story, episode, title }) =>
    edit.put('credits', { story, episode, title, endsStory: false, teaser: '' }),
  'story.ended': (edit) => edit.at('credits').set({ endsStory: true }),
  'teaser.written': (edit, { text }) => edit.at('credits').set({ teaser: text }),
  'evening.planned': (edit, { startsAt }) => edit.put('nextEvening', startsAt),
  'seat.noted': (edit, { seatId, seq, text }) => edit.at('seatNotes').put(seatId, { seatId, seq, text }),
  'seat.relinked': dropNotes,
  'seat.removed': dropNotes,
};
