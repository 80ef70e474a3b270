import { z } from 'zod';
import { command } from '../../engine/command';
import { id, seq } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { View } from '../../view';
import { checkPlay } from '../consistency';
import { isLast, isOverwritten, nextUndo } from './history';

/** `seqs` are the events to strike through. A new snapshot follows. */
export const undoEvents = {
  'action.undone': { seqs: z.array(seq) },
  /** The last action of one duel, where others have come since. */
  'duel.undone': { duelId: id, seqs: z.array(seq) },
};

/** Stakes that the table has read stay open, in the words that it read. The wording before them was never shown. */
function keepEnvelopesOpen(tx: Transaction, before: View): void {
  for (const { id, stakes } of Object.values(before.conflicts))
    if (stakes && tx.view.conflicts[id]?.stakes === null)
      tx.emit({ type: 'stakes.revealed', of: id, stakes });
}

export const undoCommands = {
  'action.undo': command({
    gm: true,
    fields: { duelId: id.optional() },
    run(tx, { duelId }) {
      const { state, view: before } = tx;
      const step = nextUndo(state, duelId) ?? refuse('nothing_to_undo');
      if (isOverwritten(state, step)) refuse('depended_on');
      const { seqs } = step;
      tx.emit(
        duelId && !isLast(state, step)
          ? { type: 'duel.undone', duelId, seqs }
          : { type: 'action.undone', seqs },
      );
      // A duel that runs again may find one of its duelists busy elsewhere, or its tournament gone on.
      checkPlay(tx.view, tx.game, (holds) => holds || refuse('depended_on'));
      keepEnvelopesOpen(tx, before);
      tx.game.afterUndo?.(tx, before);
    },
  }),
};
