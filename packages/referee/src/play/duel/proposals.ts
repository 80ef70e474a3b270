import { z } from 'zod';
import { isSeated } from '../../engine/audience';
import { command } from '../../engine/command';
import { id } from '../../engine/fields';
import { flag, inOrder, optional } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import { mustFind, type Table } from '../../engine/table';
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
    run(table, command) {
      onStage(table.controlled(command.duelists[0]));
      onStage(table.character(command.duelists[1]));
      mustBeFree(table, listedIn(command), ['off_stage', 'dead']);
      const earlier = Object.values(table.view.proposals).find((proposal) => proposal.by === table.seatId);
      if (earlier) table.emit({ type: 'proposal.dropped', proposalId: earlier.id });
      table.emit({
        type: 'duel.proposed',
        proposalId: command.id,
        by: table.seatId,
        duelists: command.duelists,
        ...partnersOf(command),
        stakes: command.stakes,
        ...optional('track', command.track),
        ...flag('rematch', command.rematch),
      });
      const proposal = mustFind(table.view.proposals, command.id);
      if (startsByAgreement(table.view) && yetToAgree(table.view, proposal).length === 0)
        agreeToProposal(table, proposal, table.newId());
    },
  }),

  'proposal.drop': command({
    fields: { proposalId: id },
    run(table, { proposalId }) {
      const proposal = mustFind(table.view.proposals, proposalId);
      const declines =
        startsByAgreement(table.view) && yetToAgree(table.view, proposal).includes(table.seatId);
      if (proposal.by !== table.seatId && !table.isGm && !declines) refuse('forbidden');
      table.emit({ type: 'proposal.dropped', proposalId });
    },
  }),
};

/** Keeps each seat's latest proposal, for as long as that seat is there and all its duelists could fight. */
export function dropLapsedProposals(table: Table): void {
  const proposals = inOrder(table.view.proposals);
  for (const proposal of proposals) {
    const { id, seq, by } = proposal;
    const replaced = proposals.some((other) => other.by === by && other.seq > seq);
    const couldFight = sidesOf(proposal)
      .flat()
      .every((each) => isInPlay(table.view.characters[each]));
    if (replaced || !isSeated(table.view, by) || !couldFight)
      table.emit({ type: 'proposal.dropped', proposalId: id });
  }
}
