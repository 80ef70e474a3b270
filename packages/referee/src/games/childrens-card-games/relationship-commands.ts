import { z } from 'zod';
import type { Character } from '../../play/characters/events';
import { byGm, notHidden } from '../../play/characters/guards';
import type { Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { nameKey } from '../../engine/names';
import { own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustHaveRoom, type Transaction } from '../../engine/transaction';
import { relationshipFields, type Relationship, type RelationshipDraft } from './shapes';
import { DECK_SIZE, secretKinds } from './terms';

/** Another's secret is refused like one that does not exist, so that asking tells nothing. */
function controlledRelationship(tx: Transaction, relationshipId: string): Relationship {
  const tie = own(tx.view.relationships, relationshipId) ?? refuse(tx.isGm ? 'not_found' : 'forbidden');
  tx.controlled(tie.characterId);
  return tie;
}

function audienceOfTie({ secret, characterId }: Relationship): Audience {
  return secret ? { owner: characterId } : 'all';
}

function addRelationship(tx: Transaction, tie: Omit<Relationship, 'seq'>): void {
  const { id, ...rest } = tie;
  const relationship = { id, seq: tx.state.seq + 1, ...rest };
  tx.emit(
    { type: 'relationship.added', relationship, ...byGm(tx, tx.character(tie.characterId)) },
    audienceOfTie(relationship),
  );
}

/** A name that exactly one character on the stage bears leads to that character. Any other stays a name. */
export function bringRelationships(
  tx: Transaction,
  { id: characterId }: Character,
  drafts: RelationshipDraft[],
): void {
  const others = Object.values(tx.view.characters).filter(
    ({ id, hidden, retired }) => id !== characterId && !hidden && !retired,
  );
  for (const [index, { kind, text, toName, secret = secretKinds.includes(kind) }] of drafts.entries()) {
    const [other, namesake] = others.filter(({ name }) => nameKey(name) === nameKey(toName));
    const toId = other && !namesake ? other.id : null;
    // The lower suffixes are those of the character's cards.
    const id = `${characterId}.${DECK_SIZE + 1 + index}`;
    if (id in tx.view.relationships) refuse('id_taken');
    addRelationship(tx, { id, characterId, kind, text, toId, toName, secret });
  }
}

export const relationshipCommands = {
  'relationship.add': command({
    fields: {
      characterId: id,
      kind: relationshipFields.kind,
      text: relationshipFields.text.default(''),
      toId: id.optional(),
      toName: name.optional(),
      /** Makes any kind secret. The two secret kinds start so, unless they are `revealed` already. */
      secret: z.boolean().optional(),
      revealed: z.boolean().optional(),
    },
    run(tx, command) {
      const { characterId, kind, text, toId = null } = command;
      tx.controlled(characterId);
      if (kind === 'other' && !text) refuseFields({ path: 'text', code: 'required' });
      if (toId === characterId) refuseFields({ path: 'toId', code: 'not_a_choice' });
      const toName = toId ? notHidden(tx.character(toId)).name : command.toName;
      if (!toName) refuseFields({ path: 'toName', code: 'required' });
      const ties = Object.values(tx.view.relationships).filter((tie) => tie.characterId === characterId);
      mustHaveRoom(ties.length, limits.relationships);
      const secret = command.secret === true || (secretKinds.includes(kind) && !command.revealed);
      addRelationship(tx, { id: command.id, characterId, kind, text, toId, toName, secret });
    },
  }),

  'relationship.remove': command({
    fields: { relationshipId: id },
    run(tx, { relationshipId }) {
      const tie = controlledRelationship(tx, relationshipId);
      tx.emit(
        {
          type: 'relationship.removed',
          relationshipId,
          characterId: tie.characterId,
          ...byGm(tx, tx.character(tie.characterId)),
        },
        audienceOfTie(tie),
      );
    },
  }),

  'relationship.reveal': command({
    fields: { relationshipId: id },
    run(tx, { relationshipId }) {
      const tie = controlledRelationship(tx, relationshipId);
      const character = notHidden(tx.character(tie.characterId));
      if (!tie.secret) refuse('already_revealed');
      tx.emit({
        type: 'relationship.revealed',
        relationship: { ...tie, secret: false },
        ...byGm(tx, character),
      });
    },
  }),
};
