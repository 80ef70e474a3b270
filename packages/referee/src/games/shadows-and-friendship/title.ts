import { inOrder } from '../../engine/records';
import type { Transaction } from '../../engine/transaction';
import type { Character } from '../../play/characters/events';
import { withDuelTag } from '../../play/duel/tags';
import { runningDuels } from '../../play/duel/queries';
import type { View } from '../../view';
import { armoredByRole, isTitleDuel, shadowsSheetOf } from './rules';
import { PROTAGONIST, VILLAIN } from './terms';

export function wantsTitle(character: Character): boolean {
  return !character.hidden && !character.retired && shadowsSheetOf(character).role === PROTAGONIST;
}

/** S6: keeps one holder at most, and a claim for everyone else on stage who has picked the role. */
export function keepClaims(tx: Transaction): void {
  const wanting = inOrder(tx.view.characters, wantsTitle).map(({ id }) => id);
  for (const { characterId } of inOrder(tx.view.claims))
    if (!wanting.includes(characterId) || characterId === tx.view.protagonist)
      tx.emit({ type: 'claim.dropped', characterId });
  const { protagonist } = tx.view;
  const holderId =
    wanting.find((id) => id === protagonist) ?? inOrder(tx.view.claims)[0]?.characterId ?? wanting[0] ?? null;
  if (holderId !== protagonist) tx.emit({ type: 'title.held', characterId: holderId });
  for (const characterId of wanting)
    if (holderId && characterId !== holderId && !(characterId in tx.view.claims))
      tx.emit({ type: 'claim.opened', characterId, holderId });
}

/** S3, S4: records whether a character has earned armor, and with that whether its next roll has three dice. */
export function setArmor(tx: Transaction, characterId: string, earnedArmor: boolean): void {
  const character = tx.view.characters[characterId];
  if (!character) return;
  const plotArmor = earnedArmor || armoredByRole(tx.view, character);
  if (earnedArmor !== character.earnedArmor || plotArmor !== character.plotArmor)
    tx.emit({ type: 'armor.changed', characterId, earnedArmor, plotArmor });
}

export function dropLapsedTitles(tx: Transaction): void {
  for (const { id, title, duelists } of runningDuels(tx.view))
    if (title && !isTitleDuel(tx.view, duelists))
      withDuelTag(tx, id, () => tx.emit({ type: 'title.lapsed', duelists }));
}

/** Undoing a title duel gives its loser the old role back, unless the loser has picked another since. */
export function keepChosenRoles(tx: Transaction, before: View): void {
  for (const was of Object.values(before.characters)) {
    const { role } = shadowsSheetOf(was);
    if (role !== VILLAIN && role !== shadowsSheetOf(tx.character(was.id)).role)
      tx.emit({ type: 'character.edited', characterId: was.id, changes: { role } });
  }
}

/** A role's armor comes and goes with the role, the title and the house rule. */
export function keepArmor(tx: Transaction): void {
  const { view } = tx;
  const isStale = (each: Character): boolean =>
    each.plotArmor !== (each.earnedArmor || armoredByRole(view, each));
  for (const { id, earnedArmor } of inOrder(view.characters, isStale)) setArmor(tx, id, earnedArmor);
}
