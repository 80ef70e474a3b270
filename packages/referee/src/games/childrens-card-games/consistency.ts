import { allDifferent, type Ensure } from '../../engine/checker';
import { limits } from '../../engine/limits';
import { allDuels, pathOf, sidesOf } from '../../play/duel/queries';
import type { View } from '../../view';
import { fitFault, playsOf } from './deck';
import type { Card } from './shapes';

function checkDecks(view: View, ensure: Ensure): void {
  const decks = new Map<string, Card[]>();
  for (const card of Object.values(view.cards)) {
    const path = `cards.${card.id}`;
    const owner = view.characters[card.characterId];
    const deck = decks.get(card.characterId) ?? [];
    ensure(owner, `${path}.characterId`, 'missing');
    ensure(!card.revealed || !owner?.hidden, `${path}.revealed`, 'impossible');
    ensure(card.kind !== 'trap' || card.trigger, `${path}.trigger`, 'missing');
    if (fitFault(deck, card, path)) ensure(false, `${path}.copies`, 'out_of_range');
    else decks.set(card.characterId, [...deck, card]);
  }
  for (const { id, fromId, toId, card } of Object.values(view.offers))
    ensure(view.cards[card.id]?.characterId === fromId && toId in view.characters, `offers.${id}`, 'missing');
  for (const id of Object.keys(view.mysteries))
    ensure(view.characters[id]?.pending?.stat === 'bullshit', `mysteries.${id}`, 'impossible');
}

function checkField(view: View, ensure: Ensure): void {
  const plays = allDuels(view).flatMap(playsOf);
  ensure(allDifferent(plays.map(({ id }) => id)), 'duel.field', 'duplicate');
  for (const duel of allDuels(view)) {
    const path = pathOf(view, duel).join('.');
    ensure(duel.phase === 'turns' || !duel.declared, `${path}.declared`, 'impossible');
    for (const { id, characterId, card } of playsOf(duel)) {
      ensure(
        duel.phase !== 'over' && sidesOf(duel).flat().includes(characterId),
        `${path}.field.${id}`,
        'impossible',
      );
      ensure(card ?? view.faceDown[id]?.characterId === characterId, `faceDown.${id}`, 'missing');
    }
  }
  const faceDown = new Set(plays.filter(({ card }) => !card).map(({ id }) => id));
  for (const [id, { card }] of Object.entries(view.faceDown))
    ensure(faceDown.has(id) && card.kind === 'trap', `faceDown.${id}`, 'impossible');
}

function checkRelationships(view: View, ensure: Ensure): void {
  const counts = new Map<string, number>();
  for (const { id, characterId, toId } of Object.values(view.relationships)) {
    counts.set(characterId, (counts.get(characterId) ?? 0) + 1);
    ensure(characterId in view.characters, `relationships.${id}.characterId`, 'missing');
    ensure(!toId || view.characters[toId]?.hidden === false, `relationships.${id}.toId`, 'missing');
  }
  for (const count of counts.values()) ensure(count <= limits.relationships, 'relationships', 'out_of_range');
}

export function checkCardGames(view: View, ensure: Ensure): void {
  for (const { id, rerolls, injuries, pending, mayDie, dead } of Object.values(view.characters)) {
    const path = `characters.${id}`;
    ensure(allDifferent(rerolls), `${path}.rerolls`, 'duplicate');
    ensure(allDifferent(injuries.map((injury) => injury.id)), `${path}.injuries`, 'duplicate');
    ensure(!pending || rerolls.length > 0, `${path}.pending`, 'impossible');
    ensure(!mayDie || (!pending && !dead), `${path}.mayDie`, 'impossible');
  }
  checkDecks(view, ensure);
  checkField(view, ensure);
  checkRelationships(view, ensure);
}
