import type { Command } from '../../commands';
import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';

export const requestReducers: Reducers = {
  'request.made'(edit, { seq, requestId: id, by, command, awaits, undoes }) {
    const request = { id, seq, by, command: command as Command, awaits, ...optional('undoes', undoes) };
    edit.at('requests').put(id, request);
  },
  'request.agreed'(edit, { requestId, seatId }) {
    const request = edit.at('requests', requestId);
    const awaits = request.value?.awaits;
    if (Array.isArray(awaits)) request.set({ awaits: awaits.filter((id) => id !== seatId) });
  },
  'request.closed': (edit, { requestId }) => edit.at('requests').remove(requestId),
  'proposal.agreed'(edit, { proposalId, seatId }) {
    const proposal = edit.at('proposals', proposalId);
    proposal.set({ agreed: [...(proposal.value?.agreed ?? []), seatId] });
  },
  'challenge.opened': (edit, { seq, by, characterId, stakes, track }) =>
    edit.set({ challenge: { seq, by, characterId, stakes, track } }),
  'challenge.closed': (edit) => edit.set({ challenge: null }),
};
