import { z } from 'zod';
import { audienceOf, byGm, notHidden } from '../../play/characters/guards';
import type { Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { own } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustHaveRoom, type Table } from '../../engine/table';
import { relationshipFields, type Relationship } from './shapes';
import { secretKinds } from './terms';

/** Another's secret is refused like one that does not exist, so that asking tells nothing. */
function controlledRelationship(table: Table, relationshipId: string): Relationship {
  const tie = own(table.view.relationships, relationshipId) ?? refuse(table.isGm ? 'not_found' : 'forbidden');
  table.controlled(tie.characterId);
  return tie;
}

function audienceOfTie(table: Table, { secret, characterId }: Relationship): Audience {
  return secret ? { owner: characterId } : audienceOf(table.character(characterId));
}

export const relationshipCommands = {
  'relationship.add': command({
    fields: {
      characterId: id,
      kind: relationshipFields.kind,
      text: relationshipFields.text.default(''),
      toId: id.optional(),
      toName: name.optional(),
      /** Makes any kind secret. The two secret kinds always start so. */
      secret: z.boolean().optional(),
    },
    run(table, command) {
      const { characterId, kind, text, toId = null } = command;
      const character = table.controlled(characterId);
      if (kind === 'other' && !text) refuseFields({ path: 'text', code: 'required' });
      if (toId === characterId) refuseFields({ path: 'toId', code: 'not_a_choice' });
      const toName = toId ? notHidden(table.character(toId)).name : command.toName;
      if (!toName) refuseFields({ path: 'toName', code: 'required' });
      const ties = Object.values(table.view.relationships).filter((tie) => tie.characterId === characterId);
      mustHaveRoom(ties.length, limits.relationships);
      const secret = command.secret === true || secretKinds.includes(kind);
      const relationship = {
        id: command.id,
        seq: table.state.seq + 1,
        characterId,
        kind,
        text,
        toId,
        toName,
        secret,
      };
      table.emit(
        { type: 'relationship.added', relationship, ...byGm(table, character) },
        audienceOfTie(table, relationship),
      );
    },
  }),

  'relationship.remove': command({
    fields: { relationshipId: id },
    run(table, { relationshipId }) {
      const tie = controlledRelationship(table, relationshipId);
      table.emit(
        {
          type: 'relationship.removed',
          relationshipId,
          characterId: tie.characterId,
          ...byGm(table, table.character(tie.characterId)),
        },
        audienceOfTie(table, tie),
      );
    },
  }),

  'relationship.reveal': command({
    fields: { relationshipId: id },
    run(table, { relationshipId }) {
      const tie = controlledRelationship(table, relationshipId);
      const character = notHidden(table.character(tie.characterId));
      if (!tie.secret) refuse('already_revealed');
      table.emit({
        type: 'relationship.revealed',
        relationship: { ...tie, secret: false },
        ...byGm(table, character),
      });
    },
  }),
};
