import { m } from '../../generated/messages.js';
import { stakesText } from './stakes';
import { named, note, type Writers } from './writer';

/** What players settle among themselves, and what they prepare. */
export const agreementWriters = {
  'host.named': (e, r) => note(m.log_host_named({ name: r.seat(e.seatId) }, r)),
  'request.made': null,
  'request.agreed': null,
  'request.closed'({ by, seatId, granted }, r) {
    if (!seatId || seatId === by) return null;
    return note(
      (granted ? m.log_request_granted : m.log_request_declined)(
        { name: r.seat(seatId), asker: r.seat(by) },
        r,
      ),
    );
  },
  'proposal.agreed': (e, r) => note(m.log_proposal_agreed({ name: r.seat(e.seatId) }, r)),
  'challenge.opened': (e, r) => ({
    tone: 'duel',
    text: m.log_challenge_opened(named(e, r), r),
    quote: stakesText(e.stakes, r),
  }),
  'challenge.closed': null,
  'ladder.faced': null,
  'ladder.won': (e, r) => ({ tone: 'result', text: m.log_ladder_won(named(e, r), r) }),
  'npc.suggested': (e, r) => note(m.log_npc_suggested({ name: r.seat(e.by), npc: e.sheet.name }, r)),
  'suggestion.closed': (e, r) =>
    note((e.accepted ? m.log_npc_accepted : m.log_npc_dropped)({ npc: e.name }, r)),
  'character.noted': null,
  'lines.written': null,
  'prep.added': null,
  'prep.edited': null,
  'prep.moved': null,
  'prep.removed': null,
  'picture.kept': null,
  'picture.deleted': null,
} satisfies Partial<Writers>;
