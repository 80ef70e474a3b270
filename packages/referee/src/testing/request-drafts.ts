import type { Command } from '../commands';
import { awaitsSeat, yetToAgree } from '../play/requests/queries';
import type { Seat } from '../table/seats/evolve';
import { startDraft } from './duel-drafts';
import type { Drafts, Picker } from './picker';

function anyRequest(pick: Picker): Command {
  const stakes = pick.stakes();
  return pick.pick<Command>([
    { type: 'duel.start', ...startDraft(pick), stakes },
    { type: 'duel.start', ...startDraft(pick), stakes },
    { type: 'conflict.open', characterId: pick.character(), stakes },
    { type: 'contest.open', kind: 'group', characters: pick.several(3), stakes },
    { type: 'duel.cancel', ...pick.duelId() },
    { type: 'action.undo' },
    { type: 'episode.end' },
  ]);
}

/** Commands by which players agree among themselves. */
export const requestDrafts = {
  'request.make': (pick) => ({ by: pick.seat(), command: anyRequest(pick) }),
  'request.drop': (pick) => ({ by: pick.seat(), requestId: pick.id(pick.view.requests) }),
  'proposal.accept'(pick) {
    const { view } = pick;
    const proposalId = pick.id({ ...view.proposals, ...view.requests });
    const [request, proposal] = [view.requests[proposalId], view.proposals[proposalId]];
    const isAsked = ({ id }: Seat): boolean =>
      request ? awaitsSeat(request, id) : proposal !== undefined && yetToAgree(view, proposal).includes(id);
    return { by: pick.id(view.seats, isAsked), proposalId };
  },
  'challenge.open': (pick) => ({ ...pick.as(pick.character()), stakes: pick.stakes() }),
  'challenge.take': (pick) => pick.as(pick.several(1)[0] ?? ''),
  'challenge.drop': (pick) => ({ by: pick.view.challenge?.by }),
  'ladder.climb'(pick) {
    const characterId = pick.character();
    const rival = { sheet: pick.view.characters[characterId]?.sheet };
    return {
      ...pick.as(characterId),
      key: pick.pick(['first', 'boss']),
      rival,
      stakes: pick.stakes(),
      track: 3,
    };
  },
} satisfies Partial<Drafts>;
