import type { Command } from '../../commands';
import { choose, type Roll, type Situation, type Tactics } from '../../show/autopilot/pilot';
import { copiesLeft, deckOf, offerFault, offersToAnswer } from './deck';
import type { Card, Play } from './shapes';
import { injuryKinds } from './terms';
import { mustDeclare } from './traps';
import { fitsInRoom } from './writing';

function ownPlays({ duel, self }: Situation): Play[] {
  return duel.field.filter(({ characterId }) => characterId === self.id);
}

function faceDownOf(situation: Situation): Play | undefined {
  return ownPlays(situation).find(({ card }) => !card);
}

function playable({ view, self }: Situation): Card[] {
  return deckOf(view, self.id).filter((card) => copiesLeft(view, card) > 0);
}

/** It attacks with a Creature on every third turn, on a final roll, and when it has nothing else to play. */
function moveOf(
  situation: Situation,
  roll: Roll,
): { narration?: string; cards?: string[]; attacker?: string } {
  const { turns, say } = situation;
  const card = choose(
    situation,
    playable(situation).filter(({ kind }) => kind !== 'trap'),
  );
  const creature = choose(
    situation,
    ownPlays(situation).filter((play) => play.card?.kind === 'creature'),
  );
  if (creature?.card && (!card || roll.final || turns % 3 === 2))
    return { attacker: creature.id, narration: roll.narration };
  return card
    ? { cards: [card.id], narration: say('move', { card: card.name }) }
    : { narration: roll.narration };
}

export const cardGamesTactics: Tactics = {
  takeTurn(situation, roll): Command {
    const { view, duel, self, turns } = situation;
    const characterId = self.id;
    if (duel.declared) return { ...roll, narration: undefined };
    const trap = choose(
      situation,
      playable(situation).filter(({ kind }) => kind === 'trap'),
    );
    // On its first turn and every third after it, so that most of a rival's turns are one click.
    if (trap && !faceDownOf(situation) && turns % 3 === 0)
      return { type: 'trap.set', characterId, cardId: trap.id };
    const move = moveOf(situation, roll);
    return mustDeclare(view, characterId)
      ? { type: 'move.declare', characterId, ...move }
      : { ...roll, ...move };
  },

  answer(situation): Command {
    const { duel, self, boxes, take } = situation;
    const trap = faceDownOf(situation);
    return trap && (boxes.rival >= duel.track - 1 || take % 2 === 0)
      ? { type: 'trap.flip', trapId: trap.id }
      : { type: 'move.pass', characterId: self.id };
  },

  /** It rerolls once for a box or a contest, twice for a final roll, and never a third time, which cannot win. */
  faceFailure(pilot, { purpose, rerolls }, boxes): Command {
    const { self, say } = pilot;
    const characterId = self.id;
    const matters = purpose === 'conflict' || (purpose === 'turn' && boxes > 0);
    const worth = purpose === 'final' ? 2 : Number(matters && self.rerolls.length > 2);
    const box = choose(pilot, self.rerolls);
    if (box && rerolls < worth) return { type: 'roll.reroll', characterId, box, narration: say('failure') };
    return { type: 'roll.accept', characterId, injury: choose(pilot, injuryKinds) };
  },

  reply(view, characterId) {
    const offer = offersToAnswer(view).find(({ toId }) => toId === characterId);
    const card = offer && view.cards[offer.card.id];
    if (!offer || !card) return null;
    const fits = !offerFault(view, offer) && fitsInRoom(view, [card], card.copies > 1 ? [] : [card]);
    return { type: fits ? 'offer.accept' : 'offer.drop', offerId: offer.id };
  },

  remark({ view, say }, event) {
    if (event.type !== 'roll.settled' || event.narrator !== 'gm') return null;
    const text = say(event.met ? 'saved' : 'missed', { who: view.characters[event.characterId]?.name });
    return text ? { type: 'chat.send', narrator: true, text } : null;
  },
};
