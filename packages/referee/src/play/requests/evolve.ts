import type { Command } from '../../commands';
import type { Reducers } from '../../engine/evolve';
import { optional, patch } from '../../engine/records';

export const requestReducers: Reducers = {
  'request.made'({ requests }, { seq, requestId: id, by, command, awaits, undoes }) {
    requests[id] = { id, seq, by, command: command as Command, awaits, ...optional('undoes', undoes) };
  },
  'request.agreed'({ requests }, { requestId, seatId }) {
    const request = requests[requestId];
    if (request && request.awaits !== 'anyOther')
      request.awaits = request.awaits.filter((id) => id !== seatId);
  },
  'request.closed'({ requests }, { requestId }) {
    delete requests[requestId];
  },
  'proposal.agreed'({ proposals }, { proposalId, seatId }) {
    const proposal = proposals[proposalId];
    patch(proposal, { agreed: [...(proposal?.agreed ?? []), seatId] });
  },
  'challenge.opened'(view, { seq, by, characterId, stakes, track }) {
    view.challenge = { seq, by, characterId, stakes, track };
  },
  'challenge.closed'(view) {
    view.challenge = null;
  },
};
