import { z } from 'zod';
import { command, type Parsed } from '../../engine/command';
import { id, narration } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { Character, Pending } from '../../play/characters/events';
import { byGm } from '../../play/characters/guards';
import { tagWithDuel } from '../../play/duel/tags';
import { mustHaveTurn } from '../../play/duel/guards';
import { planAttempt, rollFields } from '../../play/rolls/attempt';
import { duelOfAttempt } from '../../play/rolls/terms';
import { deckOf } from './deck';
import { plannedInjury } from './ending';
import { attackWith, playCards } from './field';
import { cardIds } from './field-commands';
import { acceptFailure, actionOf, rollAction } from './ladder';
import { cardDraft, injuryFields } from './shapes';
import { rerollBoxes } from './terms';
import { mustFit, mustFitInRoom } from './writing';

function pendingOf(character: Character): Pending {
  return character.pending ?? refuse('nothing_pending');
}

const injuryChoice = {
  characterId: id,
  injury: injuryFields.kind.optional(),
  note: injuryFields.note.optional(),
};

function planInjury(tx: Transaction, command: Parsed<typeof injuryChoice>): void {
  const { characterId } = command;
  const planned = plannedInjury(tx.view, characterId);
  const { injury: kind = planned.kind, note = planned.note } = command;
  tx.emit({ type: 'injury.planned', characterId, kind, note }, { owner: characterId });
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
    fields: { ...injuryChoice, box: z.enum(rerollBoxes), narration: narration.optional() },
    run(tx, command) {
      const character = tx.controlled(command.characterId);
      const action = actionOf(character.id, pendingOf(character));
      if (!character.rerolls.includes(command.box)) refuse('box_spent');
      if (command.injury !== undefined || command.note !== undefined) planInjury(tx, command);
      tagWithDuel(tx, duelOfAttempt(tx.view, action.attempt)?.id);
      rollAction(tx, { ...action, rerolls: action.rerolls + 1 }, command.narration, command.box);
    },
  }),

  /** C11: describes an injury ahead, so that it is right however the failure comes to be settled. */
  'injury.plan': command({
    fields: injuryChoice,
    run(tx, command) {
      pendingOf(tx.controlled(command.characterId));
      planInjury(tx, command);
    },
  }),

  'roll.accept': command({
    action: true,
    fields: injuryChoice,
    run(tx, { characterId, injury, note }) {
      const character = tx.controlled(characterId);
      pendingOf(character);
      acceptFailure(tx, characterId, { kind: injury, note, ...byGm(tx, character) });
    },
  }),
};
