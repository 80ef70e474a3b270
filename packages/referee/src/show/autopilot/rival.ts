import type { Command } from '../../commands';
import { inOrder } from '../../engine/records';
import type { TableEvent } from '../../events';
import { isInPlay } from '../../play/characters/hindrances';
import { rivalOf } from '../../play/duel/queries';
import type { State } from '../../state';
import { autopilotMove, situationOf, tacticsOf } from './moves';
import type { Situation, Voice } from './pilot';

function narration(situation: Situation, latest: TableEvent[]): Command | null {
  for (const event of latest.toReversed()) {
    if (event.type === 'chat.sent') return null;
    const remark = tacticsOf(situation.view).remark?.(situation, event);
    if (remark) return remark;
  }
  return null;
}

/** A proposal is a call for a rematch. An episode ends first, which brings rerolls back and publishes the dice. */
function rematch({ view, duel, self }: Situation): Command | null {
  const foe = view.characters[rivalOf(duel, self.id)];
  if (!isInPlay(foe)) return null;
  const proposal = inOrder(view.proposals).find(({ duelists }) =>
    [self, foe].every(({ id }) => duelists.includes(id)),
  );
  if (!proposal) return null;
  if (view.time.episode.since < duel.seq || foe.pending) return { type: 'episode.end' };
  return { type: 'duel.start', duelists: proposal.duelists, stakes: proposal.stakes, track: duel.track };
}

/**
 * What a practice room's rival does next, as a command of the GM's seat, or null while it waits. It is an autopilot
 * that also stands in for the GM. `latest` are the newest events, where they are known; only its remarks
 * depend on them.
 */
export function rivalMove(state: State, voice: Voice, latest: TableEvent[] = []): Command | null {
  const { duel, characters, room, xCard } = state.view;
  const self = duel?.duelists.map((id) => characters[id]).find((character) => character?.seatId === null);
  if (!room.practice || xCard || !duel || !self) return null;
  const situation = situationOf(state, duel, self, voice);
  const remark = narration(situation, latest);
  if (remark) return remark;
  if (duel.phase === 'over') return autopilotMove(state, self.id, voice) ?? rematch(situation);
  // The newcomer's own die is the first that they see.
  return rivalOf(duel, self.id) in duel.opening ? autopilotMove(state, duel.id, voice) : null;
}
