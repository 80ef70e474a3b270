import type { Command } from '../../commands';
import { spectator } from '../../engine/audience';
import { inOrder } from '../../engine/records';
import type { TableEvent } from '../../events';
import { games } from '../../games';
import type { Game } from '../../games/game';
import { gameRules, rulesOf } from '../../games/rules';
import { awaited, mayRollFinal, rivalOf } from '../../play/duel/queries';
import type { State } from '../../state';
import type { View } from '../../view';
import { viewFor } from '../../view-for';
import { bestStat } from '../chance/model';
import type { Situation, Tactics, Voice } from './pilot';

/** The rival holds the GM's seat, but must not read its foe's deck: it gets the public table and its own secrets. */
export function rivalView(state: State, characterId: string): View {
  const view = viewFor(state, spectator);
  const rights = { characters: view.characters, controls: (id: string) => id === characterId };
  return { ...view, ...rulesOf(view).visible(state.view, rights) };
}

function tacticsOf(view: View): Tactics {
  const { tactics = {} }: Game = games[view.room.ruleset];
  return tactics;
}

function situationOf(state: State, voice: Voice): Situation | null {
  const { duel, characters } = state.view;
  const self = duel?.duelists.map((id) => characters[id]).find((character) => character?.seatId === null);
  const foe = duel && self && characters[rivalOf(duel, self.id)];
  if (!duel || !self || !foe) return null;
  const take = parseInt(duel.id.slice(-4), 16) + Math.floor(duel.turnNumber / 2) || 0;
  const say: Situation['say'] = (cue, about) =>
    voice(cue, take + (self.pending?.rerolls ?? 0), { foe: foe.name, card: '', who: '', ...about });
  return { view: rivalView(state, self.id), duel, self, foe, take, say };
}

function banter(situation: Situation, latest: TableEvent[]): Command | null {
  const { view, duel, self, say } = situation;
  for (const event of latest.toReversed()) {
    if (event.type === 'chat.sent') return null;
    if (event.type === 'duel.ended')
      return { type: 'chat.send', as: self.id, text: say(duel.winner === self.id ? 'won' : 'lost') };
    const remark = tacticsOf(view).remark?.(situation, event);
    if (remark) return remark;
  }
  return null;
}

/** A proposal is a call for a rematch. An episode ends first, which brings rerolls back and publishes the dice. */
function rematch({ view, duel, self, foe }: Situation): Command | null {
  const proposal = inOrder(view.proposals).find(({ duelists }) =>
    [self, foe].every(({ id }) => duelists.includes(id)),
  );
  if (!proposal || foe.dead || foe.retired) return null;
  if (view.time.episode.since < duel.seq || foe.pending) return { type: 'episode.end' };
  return { type: 'duel.start', duelists: proposal.duelists, stakes: proposal.stakes, track: duel.track };
}

function roll(situation: Situation): Command | null {
  const { view, duel, self, foe, take, say } = situation;
  const { ruleset } = view.room;
  const odds = gameRules[ruleset].odds;
  const { openingStats, turnStats } = gameRules[ruleset];
  const opening = duel.phase === 'opening';
  const stat = bestStat(odds, odds.roller(view, self), opening ? openingStats : turnStats);
  const basics = { type: 'roll.make', characterId: self.id, stat } as const;
  // The newcomer's own die is the first that they see.
  if (opening) return foe.id in duel.opening ? { ...basics, narration: say('opening') } : null;

  const final = mayRollFinal(duel, self.id);
  const lead = (duel.boxes[self.id] ?? 0) - (duel.boxes[foe.id] ?? 0);
  const mood = lead === 0 || take % 2 === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind';
  const plain = { ...basics, final, narration: say(final ? 'final' : mood) };
  const { takeTurn } = tacticsOf(view);
  return takeTurn ? takeTurn(situation, plain) : plain;
}

/**
 * What a practice room's rival does next, as a command of the GM's seat, or null while it waits. `latest` are the
 * newest events, where they are known; only its remarks depend on them.
 */
export function rivalMove(state: State, voice: Voice, latest: TableEvent[] = []): Command | null {
  const situation = state.view.room.practice ? situationOf(state, voice) : null;
  if (!situation) return null;
  const { view, duel, self } = situation;
  const remark = banter(situation, latest);
  if (remark || duel.phase === 'over') return remark ?? rematch(situation);
  return tacticsOf(view).respond?.(situation) ?? (awaited(duel).includes(self.id) ? roll(situation) : null);
}
