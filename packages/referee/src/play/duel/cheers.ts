// D8: what a cheer gives under the house rule.
import { own } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import { rulesOf } from '../../games/rules';
import type { View } from '../../view';
import { duelOf, runningDuels, settingsOf } from './queries';
import { withDuelTag } from './tags';

function needsHelp(view: View, duelistId: string): boolean {
  const duelist = own(view.characters, duelistId);
  return duelist !== undefined && (rulesOf(view).needsHelp?.(duelist) ?? true);
}

/** What a successful cheer would do: help at once, be kept, or nothing, as this ally has helped or the house rule is off. */
export function cheerEffect(
  view: View,
  characterId: string,
  duelistId: string,
): 'helps' | 'kept' | 'given' | 'show' {
  const duel = duelOf(view, duelistId);
  if (!duel || !settingsOf(view, duel).cheersHelp) return 'show';
  if (duel.helped.includes(characterId)) return 'given';
  return needsHelp(view, duelistId) ? 'helps' : 'kept';
}

/** Whether a successful cheer would give the duelist something, now or later. */
export function cheerHelps(view: View, characterId: string, duelistId: string): boolean {
  return ['helps', 'kept'].includes(cheerEffect(view, characterId, duelistId));
}

function help(tx: Transaction, characterId: string, duelistId: string, spent?: string): void {
  tx.emit({ type: 'cheer.helped', characterId, duelistId });
  tx.game.help(tx, tx.character(duelistId), spent);
}

export function settleCheer(tx: Transaction, characterId: string, duelistId: string): void {
  const effect = cheerEffect(tx.view, characterId, duelistId);
  if (effect === 'helps') help(tx, characterId, duelistId);
  else if (effect === 'kept') tx.emit({ type: 'cheer.kept', characterId, duelistId });
}

/** Kept cheers help only as part of a game action, so that an undo takes the help back with what called for it. */
export function useKeptCheers(tx: Transaction): void {
  if (tx.entries.every(({ action }) => action === undefined)) return;
  for (const { id, keptCheers } of runningDuels(tx.view))
    for (const { characterId, duelistId, spent } of keptCheers)
      if (!tx.character(duelistId).pending && needsHelp(tx.view, duelistId))
        withDuelTag(tx, id, () => help(tx, characterId, duelistId, spent));
}
