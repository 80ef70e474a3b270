import { z } from 'zod';
import { command } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';
import { byGm, notPending } from '../../play/characters/guards';
import { mustBeDuelist, mustControlADuelist, mustHaveDuel, mustHaveTurn } from '../../play/duel/guards';
import { captainOf, runningDuels, type Duel } from '../../play/duel/queries';
import { playsOf } from './deck';
import { attackWith, playableCard, playCards, setTrap } from './field';
import type { Play } from './shapes';
import { DECK_SIZE } from './terms';

export const cardIds = z.array(id).max(DECK_SIZE).default([]);

/** The running duel that holds a card, or with none the main stage's. */
function duelOfPlay(tx: Transaction, playId: string): Duel {
  return mustHaveDuel(
    tx,
    runningDuels(tx.view).find((duel) => playsOf(duel).some(({ id }) => id === playId))?.id,
  );
}

function mustFindPlay(pile: Play[], playId: string): Play {
  return pile.find((play) => play.id === playId) ?? refuse('not_found');
}

export const fieldCommands = {
  'move.declare': command({
    action: true,
    fields: { characterId: id, narration: narration.default(''), cards: cardIds, attacker: id.optional() },
    run(tx, command) {
      const { characterId } = command;
      const character = tx.controlled(characterId);
      const duel = mustHaveTurn(tx, characterId);
      notPending(character);
      if (duel.declared) refuse('already_declared');
      attackWith(tx, characterId, command.attacker);
      playCards(tx, command.id, characterId, command.cards);
      tx.emit({
        type: 'move.declared',
        characterId,
        narration: command.narration,
        ...byGm(tx, character),
      });
    },
  }),

  'move.pass': command({
    action: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = tx.controlled(characterId);
      const duel = mustBeDuelist(tx, characterId);
      if (
        !duel.declared ||
        duel.declared.answered ||
        duel.turn === captainOf(duel, characterId) ||
        duel.answeredBy.includes(characterId)
      )
        refuse('nothing_declared');
      tx.emit({ type: 'move.passed', characterId, ...byGm(tx, character) });
    },
  }),

  'trap.set': command({
    action: true,
    fields: { characterId: id, cardId: id },
    run(tx, command) {
      tx.controlled(command.characterId);
      mustHaveTurn(tx, command.characterId);
      const card = playableCard(tx, command.characterId, command.cardId);
      if (card.kind !== 'trap') refuse('not_a_trap');
      setTrap(tx, command.id, card);
    },
  }),

  'trap.flip': command({
    action: true,
    fields: { trapId: id },
    run(tx, { trapId }) {
      const play = mustFindPlay(duelOfPlay(tx, trapId).field, trapId);
      const character = tx.controlled(play.characterId);
      if (play.card) refuse('already_revealed');
      const { card } = mustFind(tx.view.faceDown, trapId);
      tx.emit({
        type: 'trap.flipped',
        trapId,
        characterId: character.id,
        card,
        ...byGm(tx, character),
      });
    },
  }),

  /** A face-down card stays face down in the graveyard. */
  'card.discard': command({
    action: true,
    fields: { playId: id },
    run(tx, { playId }) {
      const { characterId, card } = mustFindPlay(
        mustControlADuelist(tx, duelOfPlay(tx, playId)).field,
        playId,
      );
      tx.emit({ type: 'card.discarded', playId, characterId, card, by: tx.seatId });
    },
  }),

  'card.revive': command({
    action: true,
    fields: { playId: id },
    run(tx, { playId }) {
      const { characterId, card } = mustFindPlay(duelOfPlay(tx, playId).graveyard, playId);
      tx.emit({
        type: 'card.revived',
        playId,
        characterId,
        card,
        ...byGm(tx, tx.controlled(characterId)),
      });
    },
  }),
};
