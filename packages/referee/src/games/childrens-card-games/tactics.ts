import type { Command } from '../../commands';
import type { Pending } from '../../play/characters/events';
import type { Situation, Tactics } from '../../show/autopilot/pilot';
import { copiesLeft, deckOf } from './deck';
import type { Card, Play } from './shapes';
import { injuryKinds } from './terms';

function faceDownOf({ duel }: Situation, characterId: string): Play | undefined {
  return duel.field.find((play) => play.characterId === characterId && !play.card);
}

/** It rerolls once to keep a box, twice to save a final roll, and never a third time, which cannot win. */
function faceFailure({ duel, self, take, say }: Situation, pending: Pending): Command {
  const characterId = self.id;
  const keepsBox =
    pending.purpose === 'turn' && (duel.boxes[characterId] ?? 0) > 0 && self.rerolls.length > 2;
  const worth = pending.purpose === 'final' ? 2 : Number(keepsBox);
  const box = self.rerolls[take % self.rerolls.length];
  if (box && pending.rerolls < worth)
    return { type: 'roll.reroll', characterId, box, narration: say('reroll') };
  return { type: 'roll.accept', characterId, injury: injuryKinds[take % injuryKinds.length] };
}

export const cardGamesTactics: Tactics = {
  remark({ view, self, say }, event) {
    if (event.type === 'roll.settled' && event.narrator === 'gm')
      return {
        type: 'chat.send',
        text: say(event.met ? 'saved' : 'missed', { who: view.characters[event.characterId]?.name }),
      };
    if (event.type === 'trap.flipped' && event.characterId === self.id)
      return { type: 'chat.send', as: self.id, text: say('trapSprung', { card: event.card.name }) };
    return null;
  },
  respond(situation) {
    const { duel, self, foe, take } = situation;
    if (self.pending) return faceFailure(situation, self.pending);
    if (duel.turn !== foe.id || !duel.declared || duel.declared.answered) return null;
    const trap = faceDownOf(situation, self.id);
    const threatened = (duel.boxes[foe.id] ?? 0) >= duel.track - 1;
    return trap && (threatened || take % 2 === 0)
      ? { type: 'trap.flip', trapId: trap.id }
      : { type: 'move.pass', characterId: self.id };
  },

  takeTurn(situation, roll) {
    const { view, duel, self, foe, take, say } = situation;
    const characterId = self.id;
    if (duel.declared) {
      const mayAnswer = !duel.declared.answered && faceDownOf(situation, foe.id);
      return mayAnswer ? null : { ...roll, narration: undefined };
    }
    const choose = (isTrap: boolean): Card | undefined => {
      const cards = deckOf(view, characterId).filter(
        (card) => (card.kind === 'trap') === isTrap && copiesLeft(view, card) > 0,
      );
      return cards[take % cards.length];
    };
    const trap = choose(true);
    // On its first turn and every third after it, so that most of the foe's turns are one click.
    if (trap && !faceDownOf(situation, characterId) && Math.floor((duel.turnNumber - 1) / 2) % 3 === 0)
      return { type: 'trap.set', characterId, cardId: trap.id };

    const card = choose(false);
    const move = {
      cards: card ? [card.id] : [],
      narration:
        card && !roll.final
          ? `${say(card.kind === 'creature' ? 'creature' : 'spell', { card: card.name })}\n${roll.narration}`
          : roll.narration,
    };
    return faceDownOf(situation, foe.id)
      ? { type: 'move.declare', characterId, ...move }
      : { ...roll, ...move };
  },
};
