import { z } from 'zod';
import { command } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Character, Pending } from '../../play/characters/events';
import { byGm } from '../../play/characters/guards';
import { tagWithDuel } from '../../play/duel/tags';
import { mustHaveTurn } from '../../play/duel/guards';
import { planAttempt, rollFields } from '../../play/rolls/attempt';
import { duelOfAttempt } from '../../play/rolls/terms';
import { deckOf } from './deck';
import { attackWith, playCards } from './field';
import { cardIds } from './field-commands';
import { acceptFailure, actionOf, rollAction } from './ladder';
import { cardDraft, injuryFields } from './shapes';
import { rerollBoxes } from './terms';
import { mustFit, mustFitInRoom } from './writing';

function pendingOf(character: Character): Pending {
  return character.pending ?? refuse('nothing_pending');
}

export const rollCommands = {
  'roll.make': command({
    action: true,
    fields: { ...rollFields, cards: cardIds, attacker: id.optional(), mystery: cardDraft.optional() },
    run(tx, command) {
      const attempt = planAttempt(tx, command);
      const { characterId, cards, mystery } = command;
      if (cards.length > 0) mustHaveTurn(tx, characterId);
      attackWith(tx, characterId, command.attacker);
      playCards(tx, command.id, characterId, cards);
      if (mystery) {
        if (attempt.stat !== 'bullshit') refuse('wrong_stat', { stat: 'bullshit' });
        mustFit(deckOf(tx.view, characterId), [mystery], () => 'mystery');
        mustFitInRoom(tx, [mystery]);
        tx.emit(
          { type: 'mystery.drafted', characterId, cardId: command.id, card: mystery },
          { owner: characterId },
        );
      }
      rollAction(tx, { attempt, specialty: command.specialty ?? false, rerolls: 0 }, command.narration);
    },
  }),

  'roll.reroll': command({
    action: true,
    fields: { characterId: id, box: z.enum(rerollBoxes), narration: narration.optional() },
    run(tx, command) {
      const character = tx.controlled(command.characterId);
      const action = actionOf(character.id, pendingOf(character));
      if (!character.rerolls.includes(command.box)) refuse('box_spent');
      tagWithDuel(tx, duelOfAttempt(tx.view, action.attempt)?.id);
      rollAction(tx, { ...action, rerolls: action.rerolls + 1 }, command.narration, command.box);
    },
  }),

  'roll.accept': command({
    action: true,
    fields: { characterId: id, injury: injuryFields.kind.optional(), note: injuryFields.note.optional() },
    run(tx, { characterId, injury, note }) {
      const character = tx.controlled(characterId);
      pendingOf(character);
      acceptFailure(tx, characterId, { kind: injury, note, ...byGm(tx, character) });
    },
  }),
};
