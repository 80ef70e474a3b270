import { z } from 'zod';
import { isSeated } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { flag, inOrder, optional } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';
import { listedAt, mustBeFree, onStage } from '../characters/guards';
import { isInPlay } from '../characters/hindrances';
import { agreeToProposal } from '../requests/commands';
import { startsByAgreement, yetToAgree } from '../requests/queries';
import { stakes } from '../stakes/commands';
import { duelists, partners, track } from './events';
import { sidesOf, type Partners } from './queries';

export const lineupFields = { duelists, partners: partners.optional() };

type Lineup = z.infer<z.ZodObject<typeof lineupFields>>;

/** A lineup's `partners` field, which is left out where nobody has a partner. */
export function partnersOf({ partners }: Lineup): { partners?: Partners } {
  return partners?.flat().length ? { partners } : {};
}

export function listedIn({ duelists, partners = [[], []] }: Lineup): [path: string, id: string][] {
  return [
    ...listedAt('duelists', duelists),
    ...partners.flatMap((side, index) => listedAt(`partners.${index}`, side)),
  ];
}

export const proposalCommands = {
  'duel.propose': command({
    fields: { ...lineupFields, stakes, track: track.optional(), rematch: z.boolean().optional() },
    run(tx, command) {
      onStage(tx.controlled(command.duelists[0]));
      onStage(tx.character(command.duelists[1]));
      mustBeFree(tx, listedIn(command), ['off_stage', 'dead']);
      const earlier = Object.values(tx.view.proposals).find((proposal) => proposal.by === tx.seatId);
      if (earlier) tx.emit({ type: 'proposal.dropped', proposalId: earlier.id });
      tx.emit({
        type: 'duel.proposed',
        proposalId: command.id,
        by: tx.seatId,
        duelists: command.duelists,
        ...partnersOf(command),
        stakes: command.stakes,
        ...optional('track', command.track),
        ...flag('rematch', command.rematch),
      });
      const proposal = mustFind(tx.view.proposals, command.id);
      if (startsByAgreement(tx.view) && yetToAgree(tx.view, proposal).length === 0)
        agreeToProposal(tx, proposal, tx.newId());
    },
  }),

  'proposal.drop': command({
    fields: { proposalId: id },
    run(tx, { proposalId }) {
      const proposal = mustFind(tx.view.proposals, proposalId);
      const declines = startsByAgreement(tx.view) && yetToAgree(tx.view, proposal).includes(tx.seatId);
      if (proposal.by !== tx.seatId && !tx.isGm && !declines) refuse('forbidden');
      tx.emit({ type: 'proposal.dropped', proposalId });
    },
  }),
};

/** Keeps each seat's latest proposal, for as long as that seat is there and all its duelists could fight. */
export function dropLapsedProposals(tx: Transaction): void {
  const proposals = inOrder(tx.view.proposals);
  for (const proposal of proposals) {
    const { id, seq, by } = proposal;
    const replaced = proposals.some((other) => other.by === by && other.seq > seq);
    const couldFight = sidesOf(proposal)
      .flat()
      .every((each) => isInPlay(tx.view.characters[each]));
    if (replaced || !isSeated(tx.view, by) || !couldFight)
      tx.emit({ type: 'proposal.dropped', proposalId: id });
  }
}
