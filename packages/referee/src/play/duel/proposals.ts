import { isSeated } from '../../engine/audience';
import { inOrder } from '../../engine/records';
import type { Table } from '../../engine/table';

/** Keeps each seat's latest proposal, for as long as that seat is there and both its duelists could fight. */
export function dropLapsedProposals(table: Table): void {
  const proposals = inOrder(table.view.proposals);
  const isGone = (id: string): boolean => {
    const character = table.view.characters[id];
    return !character || character.retired || character.dead;
  };
  for (const { id, seq, by, duelists } of proposals) {
    const replaced = proposals.some((other) => other.by === by && other.seq > seq);
    if (replaced || !isSeated(table.view, by) || duelists.some(isGone))
      table.emit({ type: 'proposal.dropped', proposalId: id });
  }
}
