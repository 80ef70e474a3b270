import { z } from 'zod';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { notHidden } from '../../play/characters/guards';

export const autopilotEvents = { 'autopilot.set': { characterId: id, on: z.boolean() } };

export const autopilotCommands = {
  'character.autopilot': command({
    gm: true,
    fields: { characterId: id, on: z.boolean() },
    run(tx, { characterId, on }) {
      if (notHidden(tx.character(characterId)).seatId !== null) refuse('not_an_npc');
      tx.emit({ type: 'autopilot.set', characterId, on });
    },
  }),
};
