import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, text, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';
import { wagerOf, type Wager } from './evolve';

export const outcome = text(limits.paragraph);

/** In a duel, `win` is the challenger's victory and `lose` the defender's. */
export const stakes = z.strictObject({ win: outcome, lose: outcome });
export type Stakes = z.infer<typeof stakes>;

/** `of` is the id of a duel, a conflict or a contest. */
export const stakesEvents = {
  'stakes.sealed': { of: id, stakes },
  /** `falls` marks an envelope that its result opens. The next event says which side came true. */
  'stakes.revealed': { of: id, stakes, falls: yes },
};

export const offeredStakes = stakes.extend({ sealed: z.boolean().optional() });

/** Gives the stakes as the table may see them: null where they went into an envelope. */
export function setStakes(
  tx: Transaction,
  of: string,
  { win, lose, sealed }: z.infer<typeof offeredStakes>,
): Stakes | null {
  if (!sealed) return { win, lose };
  if (!hasGm(tx.view)) refuseFields({ path: 'stakes.sealed', code: 'not_a_choice' });
  tx.emit({ type: 'stakes.sealed', of, stakes: { win, lose } }, 'gm');
  return null;
}

/** The stakes that are about to fall. It opens their envelope, if they have one. */
export function openStakes(tx: Transaction, wager: Wager): Stakes {
  if (wager.stakes) return wager.stakes;
  const opened = mustFind(tx.view.sealed, wager.id);
  tx.emitLasting({ type: 'stakes.revealed', of: wager.id, stakes: opened, falls: true });
  return opened;
}

export const stakesCommands = {
  'stakes.reveal': command({
    gm: true,
    fields: { of: id },
    run(tx, { of }) {
      const wager = wagerOf(tx.view, of) ?? refuse('not_found');
      if (wager.stakes) refuse('already_revealed');
      tx.emitLasting({ type: 'stakes.revealed', of, stakes: mustFind(tx.view.sealed, of) });
    },
  }),
};
