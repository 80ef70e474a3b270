import { ownerOf } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { EventBody } from '../../events';
import { sliceOfGames } from '../../games/rules';
import { mustBeSeated } from '../../table/seats/commands';
import { byGm, notDueling, notHidden, notPending, withoutConflict } from './guards';
import { mustFitOnSeat } from './sheets';

export const characterCommands = {
  'character.enter': command({
    gm: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = tx.character(characterId);
      if (!character.hidden) refuse('on_stage');
      tx.emit({
        type: 'character.entered',
        character: { ...character, hidden: false },
        ...sliceOfGames((game) => game.enteringWith?.(tx.view, characterId) ?? {}),
      } as EventBody);
    },
  }),

  'character.discard': command({
    gm: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      if (!tx.character(characterId).hidden) refuse('on_stage');
      tx.emit({ type: 'character.discarded', characterId }, 'gm');
    },
  }),

  'character.retire': command({
    action: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const isNobodys = ownerOf(tx.view, characterId) === '';
      const character = notPending(
        notHidden(isNobodys ? tx.character(characterId) : tx.controlled(characterId)),
      );
      if (character.retired) refuse('off_stage');
      notDueling(tx, character);
      withoutConflict(tx, character);
      tx.emit({ type: 'character.retired', characterId, ...byGm(tx, character) });
    },
  }),

  'character.recall': command({
    action: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = notHidden(tx.controlled(characterId));
      if (!character.retired) refuse('on_stage');
      mustFitOnSeat(tx, character.seatId);
      tx.emit({ type: 'character.recalled', characterId, ...byGm(tx, character) });
    },
  }),

  'character.assign': command({
    gm: true,
    fields: { characterId: id, seatId: id.nullable() },
    run(tx, { characterId, seatId }) {
      const character = notHidden(tx.character(characterId));
      if (seatId) mustBeSeated(tx, seatId);
      if (seatId !== character.seatId && !character.retired) mustFitOnSeat(tx, seatId);
      tx.emit({ type: 'character.assigned', characterId, seatId });
    },
  }),
};
