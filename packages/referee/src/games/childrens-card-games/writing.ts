import { refuse, refuseFields, type Fault } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { Character } from '../../play/characters/events';
import { byGm } from '../../play/characters/guards';
import { isDueling } from '../../play/duel/queries';
import type { View } from '../../view';
import { allowanceLeft, cardKey, deckOf, fitFault } from './deck';
import type { Card, CardDraft } from './shapes';
import { MOST_CARD_TEXT, MOST_CARDS, type CardSource } from './terms';

export function unlockedDeck(tx: Transaction, characterId: string): Character {
  const character = tx.controlled(characterId);
  return isDueling(tx.view, characterId) ? refuse('deck_locked') : character;
}

function lengthOf(cards: readonly CardDraft[]): number {
  return cards.reduce((sum, { name, text, trigger }) => sum + name.length + text.length + trigger.length, 0);
}

/** Whether a change keeps a room's cards within their limits. A room that is already past them can still shrink. */
export function fitsInRoom(view: View, added: readonly CardDraft[], replaced: readonly CardDraft[]): boolean {
  const cards = Object.values(view.cards);
  const [more, longer] = [added.length - replaced.length, lengthOf(added) - lengthOf(replaced)];
  return (
    (more <= 0 || cards.length + more <= MOST_CARDS) &&
    (longer <= 0 || lengthOf(cards) + longer <= MOST_CARD_TEXT)
  );
}

export function mustFitInRoom(
  tx: Transaction,
  added: readonly CardDraft[],
  replaced: readonly CardDraft[] = [],
): void {
  if (!fitsInRoom(tx.view, added, replaced))
    refuse('decks_full', { cards: MOST_CARDS, text: MOST_CARD_TEXT });
}

/** Refuses cards that break C13, naming each one by `pathOf` its place in the command. */
export function mustFit(
  deck: readonly CardDraft[],
  drafts: CardDraft[],
  pathOf: (index: number) => string,
): void {
  const fitted = [...deck];
  const faults: Fault[] = [];
  for (const [index, draft] of drafts.entries()) {
    const fault = fitFault(fitted, draft, pathOf(index));
    if (fault) faults.push(fault);
    else fitted.push(draft);
  }
  if (faults.length > 0) refuseFields(...faults);
}

/** C14, C15, C20: what entitles a character to this card, given the rest of its deck. */
export function sourceFor(tx: Transaction, character: Character, deck: Card[], draft: CardDraft): CardSource {
  const isNpc = character.seatId === null;
  if (character.allowance === null && !isNpc) refuse('no_allowance');
  const twin = deck.find((card) => cardKey(card.name) === cardKey(draft.name));
  if (twin) return twin.source;
  if (allowanceLeft(deck, character.allowance) > 0) return 'allowance';
  if (tx.view.time.downtime) return 'downtime';
  return isNpc ? 'npc' : refuse('allowance_spent', { allowance: character.allowance ?? 0 });
}

export function writeCard(
  tx: Transaction,
  id: string,
  characterId: string,
  draft: CardDraft,
  source: CardSource,
): Card {
  // Cards written together have ids that the command's own id does not show to be taken.
  if (id in tx.view.cards) refuse('id_taken');
  const card: Card = { id, seq: tx.state.seq + 1, characterId, ...draft, source, revealed: false };
  tx.emit({ type: 'card.written', card, ...byGm(tx, tx.character(characterId)) }, { owner: characterId });
  return card;
}

export function writeEntitled(tx: Transaction, id: string, character: Character, draft: CardDraft): void {
  writeCard(tx, id, character.id, draft, sourceFor(tx, character, deckOf(tx.view, character.id), draft));
}

export function rollAllowance(tx: Transaction, character: Character): void {
  const roll = character.hidden ? { dice: tx.dice.hidden(10, 1) } : tx.roll(10, 1);
  const allowance = (roll.dice[0] ?? 1) + character.sheet.number;
  tx.emit({ type: 'deck.rolled', characterId: character.id, ...roll, allowance, ...byGm(tx, character) });
}
