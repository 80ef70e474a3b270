import { controls, isHost } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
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

function mustHaveChallenge(tx: Transaction): Challenge {
  return tx.view.challenge ?? refuse('not_found');
}

/** For a duel whose defender has yet to arrive. A table has one challenge at a time. */
export const challengeCommands = {
  'challenge.open': command({
    fields: { characterId: id, stakes, track: track.optional() },
    run(tx, { characterId, stakes, track = tx.view.settings.track }) {
      const { seatId: by, view } = tx;
      if (!startsByAgreement(view) || (view.challenge && view.challenge.by !== by)) refuse('forbidden');
      onStage(tx.controlled(characterId));
      if (!(characterId in view.stage.cast))
        tx.emit({ type: 'character.placed', characterId, present: true });
      tx.emit({ type: 'challenge.opened', by, characterId, stakes, track });
    },
  }),

  'challenge.take': command({
    fields: { characterId: id },
    run(tx, command) {
      const { characterId, stakes, track } = mustHaveChallenge(tx);
      tx.controlled(command.characterId);
      tx.emit({ type: 'challenge.closed' });
      startAgreedDuel(tx, command.id, { duelists: [characterId, command.characterId], stakes, track });
    },
  }),

  'challenge.drop': command({
    fields: {},
    run(tx) {
      if (mustHaveChallenge(tx).by !== tx.seatId && !isHost(tx.view, tx.seatId)) refuse('forbidden');
      tx.emit({ type: 'challenge.closed' });
    },
  }),
};

export function dropLapsedChallenge(tx: Transaction): void {
  const { view } = tx;
  const { challenge } = view;
  if (!challenge) return;
  const stands =
    startsByAgreement(view) &&
    controls(view, challenge.by, challenge.characterId) &&
    isInPlay(view.characters[challenge.characterId]);
  if (!stands) tx.emitLasting({ type: 'challenge.closed' });
}
