import { z } from 'zod';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { notHidden } from '../../play/characters/guards';

const showing = z.enum(['scene', 'tournament']);

export const stageEvents = {
  'character.placed': { characterId: id, present: z.boolean() },
  'stage.shown': { showing },
};

export const stageCommands = {
  /** Stands a character on the scene's picture, or takes it off. */
  'character.place': command({
    fields: stageEvents['character.placed'],
    run(tx, { characterId, present }) {
      notHidden(tx.controlled(characterId));
      tx.emit({ type: 'character.placed', characterId, present });
    },
  }),

  /** Moves the stage on from a finished duel. */
  'stage.show': command({
    gm: true,
    fields: { showing },
    run(tx, { showing }) {
      if (showing === 'tournament' && !tx.view.tournament) refuse('no_tournament');
      tx.emit({ type: 'stage.shown', showing });
    },
  }),
};
