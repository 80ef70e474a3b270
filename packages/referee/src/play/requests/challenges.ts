import { controls, isHost } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { onStage } from '../characters/guards';
import { isInPlay } from '../characters/hindrances';
import { track } from '../duel/events';
import { stakes } from '../stakes/commands';
import { startAgreedDuel } from './commands';
import { startsByAgreement, type Challenge } from './queries';

export const challengeEvents = {
  'challenge.opened': { by: id, characterId: id, stakes, track },
  'challenge.closed': {},
};

function mustHaveChallenge(table: Table): Challenge {
  return table.view.challenge ?? refuse('not_found');
}

/** For a duel whose defender has yet to arrive. A table has one challenge at a time. */
export const challengeCommands = {
  'challenge.open': command({
    fields: { characterId: id, stakes, track: track.optional() },
    run(table, { characterId, stakes, track = table.view.settings.track }) {
      const { seatId: by, view } = table;
      if (!startsByAgreement(view) || (view.challenge && view.challenge.by !== by)) refuse('forbidden');
      onStage(table.controlled(characterId));
      if (!(characterId in view.stage.cast))
        table.emit({ type: 'character.placed', characterId, present: true });
      table.emit({ type: 'challenge.opened', by, characterId, stakes, track });
    },
  }),

  'challenge.take': command({
    fields: { characterId: id },
    run(table, command) {
      const { characterId, stakes, track } = mustHaveChallenge(table);
      table.controlled(command.characterId);
      table.emit({ type: 'challenge.closed' });
      startAgreedDuel(table, command.id, { duelists: [characterId, command.characterId], stakes, track });
    },
  }),

  'challenge.drop': command({
    fields: {},
    run(table) {
      if (mustHaveChallenge(table).by !== table.seatId && !isHost(table.view, table.seatId))
        refuse('forbidden');
      table.emit({ type: 'challenge.closed' });
    },
  }),
};

export function dropLapsedChallenge(table: Table): void {
  const { view } = table;
  const { challenge } = view;
  if (!challenge) return;
  const stands =
    startsByAgreement(view) &&
    controls(view, challenge.by, challenge.characterId) &&
    isInPlay(view.characters[challenge.characterId]);
  if (!stands) table.emitLasting({ type: 'challenge.closed' });
}
