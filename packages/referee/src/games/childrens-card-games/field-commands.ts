import { z } from 'zod';
import { command } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { mustFind, type Table } from '../../engine/table';
import { byGm, notPending } from '../../play/characters/guards';
import { mustBeDuelist, mustControlADuelist, mustHaveDuel, mustHaveTurn } from '../../play/duel/guards';
import { captainOf, runningDuels, type Duel } from '../../play/duel/queries';
import { playsOf } from './cards';
import { attackWith, playableCard, playCards, setTrap } from './field';
import type { Play } from './shapes';
import { DECK_SIZE } from './terms';

export const cardIds = z.array(id).max(DECK_SIZE).default([]);

/** The running duel that holds a card, or with none the main stage's. */
function duelOfPlay(table: Table, playId: string): Duel {
  return mustHaveDuel(
    table,
    runningDuels(table.view).find((duel) => playsOf(duel).some(({ id }) => id === playId))?.id,
  );
}

function mustFindPlay(pile: Play[], playId: string): Play {
  return pile.find((play) => play.id === playId) ?? refuse('not_found');
}

export const fieldCommands = {
  'move.declare': command({
    action: true,
    fields: { characterId: id, narration: narration.default(''), cards: cardIds, attacker: id.optional() },
    run(table, command) {
      const { characterId } = command;
      const character = table.controlled(characterId);
      const duel = mustHaveTurn(table, characterId);
      notPending(character);
      if (duel.declared) refuse('already_declared');
      attackWith(table, characterId, command.attacker);
      playCards(table, command.id, characterId, command.cards);
      table.emit({
        type: 'move.declared',
        characterId,
        narration: command.narration,
        ...byGm(table, character),
      });
    },
  }),

  'move.pass': command({
    action: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      const character = table.controlled(characterId);
      const duel = mustBeDuelist(table, characterId);
      if (
        !duel.declared ||
        duel.declared.answered ||
        duel.turn === captainOf(duel, characterId) ||
        duel.answeredBy.includes(characterId)
      )
        refuse('nothing_declared');
      table.emit({ type: 'move.passed', characterId, ...byGm(table, character) });
    },
  }),

  'trap.set': command({
    action: true,
    fields: { characterId: id, cardId: id },
    run(table, command) {
      table.controlled(command.characterId);
      mustHaveTurn(table, command.characterId);
      const card = playableCard(table, command.characterId, command.cardId);
      if (card.kind !== 'trap') refuse('not_a_trap');
      setTrap(table, command.id, card);
    },
  }),

  'trap.flip': command({
    action: true,
    fields: { trapId: id },
    run(table, { trapId }) {
      const play = mustFindPlay(duelOfPlay(table, trapId).field, trapId);
      const character = table.controlled(play.characterId);
      if (play.card) refuse('already_revealed');
      const { card } = mustFind(table.view.faceDown, trapId);
      table.emit({
        type: 'trap.flipped',
        trapId,
        characterId: character.id,
        card,
        ...byGm(table, character),
      });
    },
  }),

  /** A face-down card stays face down in the graveyard. */
  'card.discard': command({
    action: true,
    fields: { playId: id },
    run(table, { playId }) {
      const { characterId, card } = mustFindPlay(
        mustControlADuelist(table, duelOfPlay(table, playId)).field,
        playId,
      );
      table.emit({ type: 'card.discarded', playId, characterId, card, by: table.seatId });
    },
  }),

  'card.revive': command({
    action: true,
    fields: { playId: id },
    run(table, { playId }) {
      const { characterId, card } = mustFindPlay(duelOfPlay(table, playId).graveyard, playId);
      table.emit({
        type: 'card.revived',
        playId,
        characterId,
        card,
        ...byGm(table, table.controlled(characterId)),
      });
    },
  }),
};
