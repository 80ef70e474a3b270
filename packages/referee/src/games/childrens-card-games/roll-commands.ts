import { z } from 'zod';
import { command } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Character, Pending } from '../../play/characters/events';
import { byGm } from '../../play/characters/guards';
import { turnTo } from '../../play/duel/address';
import { mustHaveTurn } from '../../play/duel/guards';
import { planAttempt, rollFields } from '../../play/rolls/attempt';
import { duelOfAttempt } from '../../play/rolls/terms';
import { deckOf } from './cards';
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
    run(table, command) {
      const attempt = planAttempt(table, command);
      const { characterId, cards, mystery } = command;
      if (cards.length > 0) mustHaveTurn(table, characterId);
      attackWith(table, characterId, command.attacker);
      playCards(table, command.id, characterId, cards);
      if (mystery) {
        if (attempt.stat !== 'bullshit') refuse('wrong_stat', { stat: 'bullshit' });
        mustFit(deckOf(table.view, characterId), [mystery], () => 'mystery');
        mustFitInRoom(table, [mystery]);
        table.emit(
          { type: 'mystery.drafted', characterId, cardId: command.id, card: mystery },
          { owner: characterId },
        );
      }
      rollAction(table, { attempt, specialty: command.specialty ?? false, rerolls: 0 }, command.narration);
    },
  }),

  'roll.reroll': command({
    action: true,
    fields: { characterId: id, box: z.enum(rerollBoxes), narration: narration.optional() },
    run(table, command) {
      const character = table.controlled(command.characterId);
      const action = actionOf(character.id, pendingOf(character));
      if (!character.rerolls.includes(command.box)) refuse('box_spent');
      turnTo(table, duelOfAttempt(table.view, action.attempt)?.id);
      rollAction(table, { ...action, rerolls: action.rerolls + 1 }, command.narration, command.box);
    },
  }),

  'roll.accept': command({
    action: true,
    fields: { characterId: id, injury: injuryFields.kind.optional(), note: injuryFields.note.optional() },
    run(table, { characterId, injury, note }) {
      const character = table.controlled(characterId);
      pendingOf(character);
      acceptFailure(table, characterId, { kind: injury, note, ...byGm(table, character) });
    },
  }),
};
