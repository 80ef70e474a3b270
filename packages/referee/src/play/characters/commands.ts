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
    run(table, { characterId }) {
      const character = table.character(characterId);
      if (!character.hidden) refuse('on_stage');
      table.emit({
        type: 'character.entered',
        character: { ...character, hidden: false },
        ...sliceOfGames((game) => game.enteringWith?.(table.view, characterId) ?? {}),
      } as EventBody);
    },
  }),

  'character.discard': command({
    gm: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      if (!table.character(characterId).hidden) refuse('on_stage');
      table.emit({ type: 'character.discarded', characterId }, 'gm');
    },
  }),

  'character.retire': command({
    action: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      const isNobodys = ownerOf(table.view, characterId) === '';
      const character = notPending(
        notHidden(isNobodys ? table.character(characterId) : table.controlled(characterId)),
      );
      if (character.retired) refuse('off_stage');
      notDueling(table, character);
      withoutConflict(table, character);
      table.emit({ type: 'character.retired', characterId, ...byGm(table, character) });
    },
  }),

  'character.recall': command({
    action: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      const character = notHidden(table.controlled(characterId));
      if (!character.retired) refuse('on_stage');
      mustFitOnSeat(table, character.seatId);
      table.emit({ type: 'character.recalled', characterId, ...byGm(table, character) });
    },
  }),

  'character.assign': command({
    gm: true,
    fields: { characterId: id, seatId: id.nullable() },
    run(table, { characterId, seatId }) {
      const character = notHidden(table.character(characterId));
      if (seatId) mustBeSeated(table, seatId);
      if (seatId !== character.seatId && !character.retired) mustFitOnSeat(table, seatId);
      table.emit({ type: 'character.assigned', characterId, seatId });
    },
  }),
};
