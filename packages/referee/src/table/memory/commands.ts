import { isHost } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, seq, textOrBlank, whole } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { present } from '../../engine/present';
import { refuse } from '../../engine/refusal';
import { mustHaveRoom, type Transaction } from '../../engine/transaction';
import type { Entry } from '../../events';

export const teaser = textOrBlank(limits.paragraph);
const notes = textOrBlank(limits.document);
const startsAt = whole(0, Date.UTC(9999, 0)).nullable();
/** Empty text leaves the entry out of the recap, and null gives it its own words back. */
const rewording = textOrBlank(limits.message).nullable();

export const memoryEvents = {
  'line.pinned': { of: seq, by: id.nullable() },
  'line.unpinned': { of: seq },
  /** `rewords` is an entry of a recap, or the episode's end for the words that open its recap. */
  'recap.reworded': { rewords: seq, text: rewording },
  'teaser.written': { text: teaser },
  'evening.planned': { startsAt },
  'seat.noted': { seatId: id, text: notes },
};

/** The old entry that the command names, as its sender may read it today. */
function namedLine(tx: Transaction): Entry {
  const { line } = tx;
  const event = line && present(tx.state, line, { seatId: tx.seatId });
  return line && event ? { ...line, event } : refuse('not_found');
}

/** An episode that closes on the Narrator's words keeps them for its recap, as they are its cliffhanger. */
export function pinClosingWords(tx: Transaction): void {
  const { stage, pins } = tx.view;
  const closing = stage.lines.findLast(({ characterId }) => characterId === null);
  if (closing && !(closing.seq in pins) && Object.keys(pins).length < limits.pins)
    tx.emit({ type: 'line.pinned', of: closing.seq, by: null });
}

export const memoryCommands = {
  'line.pin': command({
    fields: { seq },
    run(tx, { seq: of }) {
      const { event, audience } = namedLine(tx);
      if (audience !== 'all') refuse('forbidden');
      if (event.struck || event.blanked) refuse('not_found');
      const { pins } = tx.view;
      // Two people often pin a good line at once. It stays the first one's pin.
      if (of in pins) return tx.emit({ type: 'line.pinned', of, by: pins[of] ?? null });
      mustHaveRoom(Object.keys(pins).length, limits.pins);
      tx.emit({ type: 'line.pinned', of, by: tx.seatId });
    },
  }),

  'line.unpin': command({
    fields: { seq },
    run(tx, { seq: of }) {
      if (!(of in tx.view.pins)) refuse('not_found');
      if (tx.view.pins[of] !== tx.seatId && !isHost(tx.view, tx.seatId)) refuse('forbidden');
      tx.emit({ type: 'line.unpinned', of });
    },
  }),

  'recap.reword': command({
    gm: true,
    fields: { seq, text: rewording },
    run(tx, { seq: rewords, text }) {
      const { event, audience } = namedLine(tx);
      if (event.blanked) refuse('not_found');
      tx.emit({ type: 'recap.reworded', rewords, text }, audience);
    },
  }),

  'teaser.write': command({
    gm: true,
    fields: { text: teaser },
    run(tx, { text }) {
      if (!tx.view.credits) refuse('not_found');
      tx.emit({ type: 'teaser.written', text });
    },
  }),

  'evening.plan': command({
    gm: true,
    fields: { startsAt },
    run: (tx, { startsAt }) => tx.emit({ type: 'evening.planned', startsAt }),
  }),

  'seat.note': command({
    fields: { text: notes },
    run: (tx, { text }) => tx.emit({ type: 'seat.noted', seatId: tx.seatId, text }, { whisper: [tx.seatId] }),
  }),
};
