import { inOrder } from '../../engine/records';
import type { Table } from '../../engine/table';
import type { Character } from '../../play/characters/events';
import { audienceOf } from '../../play/characters/guards';
import { within } from '../../play/duel/address';
import { runningDuels } from '../../play/duel/queries';
import type { View } from '../../view';
import { armoredByRole, isTitleDuel, shadowsSheetOf } from './rules';
import { PROTAGONIST, VILLAIN } from './terms';

export function wantsTitle(character: Character): boolean {
  return !character.hidden && !character.retired && shadowsSheetOf(character).role === PROTAGONIST;
}

/** S6: keeps one holder at most, and a claim for everyone else on stage who has picked the role. */
export function keepClaims(table: Table): void {
  const wanting = inOrder(table.view.characters, wantsTitle).map(({ id }) => id);
  for (const { characterId } of inOrder(table.view.claims))
    if (!wanting.includes(characterId) || characterId === table.view.protagonist)
      table.emit({ type: 'claim.dropped', characterId });
  const { protagonist } = table.view;
  const holderId =
    wanting.find((id) => id === protagonist) ??
    inOrder(table.view.claims)[0]?.characterId ??
    wanting[0] ??
    null;
  if (holderId !== protagonist) table.emit({ type: 'title.held', characterId: holderId });
  for (const characterId of wanting)
    if (holderId && characterId !== holderId && !(characterId in table.view.claims))
      table.emit({ type: 'claim.opened', characterId, holderId });
}

/** S3, S4: records whether a character has earned armor, and with that whether its next roll has three dice. */
export function setArmor(table: Table, characterId: string, earnedArmor: boolean): void {
  const character = table.view.characters[characterId];
  if (!character) return;
  const plotArmor = earnedArmor || armoredByRole(table.view, character);
  if (earnedArmor !== character.earnedArmor || plotArmor !== character.plotArmor)
    table.emit({ type: 'armor.changed', characterId, earnedArmor, plotArmor }, audienceOf(character));
}

export function dropLapsedTitles(table: Table): void {
  for (const { id, title, duelists } of runningDuels(table.view))
    if (title && !isTitleDuel(table.view, duelists))
      within(table, id, () => table.emit({ type: 'title.lapsed', duelists }));
}

/** Undoing a title duel gives its loser the old role back, unless the loser has picked another since. */
export function keepChosenRoles(table: Table, before: View): void {
  for (const was of Object.values(before.characters)) {
    const { role } = shadowsSheetOf(was);
    if (role !== VILLAIN && role !== shadowsSheetOf(table.character(was.id)).role)
      table.emit({ type: 'character.edited', characterId: was.id, changes: { role } });
  }
}

/** A role's armor comes and goes with the role, the title and the house rule. */
export function keepArmor(table: Table): void {
  const { view } = table;
  const isStale = (each: Character): boolean =>
    each.plotArmor !== (each.earnedArmor || armoredByRole(view, each));
  for (const { id, earnedArmor } of inOrder(view.characters, isStale)) setArmor(table, id, earnedArmor);
}
