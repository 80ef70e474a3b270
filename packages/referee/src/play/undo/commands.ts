import { z } from 'zod';
import { command } from '../../engine/command';
import { id, seq } from '../../engine/fields';
import { optional } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { View } from '../../view';
import { checkPlay } from '../consistency';
import { isLast, isOverwritten, mainStageAfterUndo, nextUndo } from './history';

/** `seqs` are the events to strike through, and `mainStage` is the duel that is there afterwards. No client can fold them. */
export const undoEvents = {
  'action.undone': { seqs: z.array(seq), mainStage: id.optional() },
  /** The last action of one duel, where others have come since. */
  'duel.undone': { duelId: id, seqs: z.array(seq), mainStage: id.optional() },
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
    /** `seq` is the last event that the sender was shown as about to be undone. */
    fields: { duelId: id.optional(), seq: seq.optional() },
    run(tx, { duelId, seq: shown }) {
      const { state, view: before } = tx;
      const step = nextUndo(state, duelId);
      if (shown !== undefined && !step?.seqs.includes(shown)) refuse('undo_stale');
      if (!step) refuse('nothing_to_undo');
      if (isOverwritten(state, step)) refuse('depended_on');
      const undone = { seqs: step.seqs, ...optional('mainStage', mainStageAfterUndo(state, before, step)) };
      tx.emit(
        duelId && !isLast(state, step)
          ? { type: 'duel.undone', duelId, ...undone }
          : { type: 'action.undone', ...undone },
      );
      // A duel that runs again may find one of its duelists busy elsewhere, or its tournament gone on.
      checkPlay(tx.view, tx.game, (holds) => holds || refuse('depended_on'));
      keepEnvelopesOpen(tx, before);
      tx.game.afterUndo?.(tx, before);
    },
  }),
};
