import { bestStat, gameOdds } from '../chance/model';
import type { Command } from '../../commands';
import { spectator } from '../../engine/audience';
import { inOrder, only } from '../../engine/records';
import { awaited, mayRollFinal, rivalOf } from '../../play/duel/queries';
import type { TableEvent } from '../../events';
import { cardGamesTactics } from '../../games/childrens-card-games/tactics';
import { gameRules } from '../../games/rules';
import { viewFor } from '../../engine/present';
import type { Ruleset } from '../../table/room/settings';
import type { State } from '../../engine/state';
import type { View } from '../../view';
import type { Sight, Tactics, Voice } from './pilot';

const tactics: Record<Ruleset, Tactics> = {
  'childrens-card-games': cardGamesTactics,
  'shadows-and-friendship': {},
};

/** The rival holds the GM's seat, but must not read its foe's deck: it gets the public table and its own secrets. */
export function rivalView(state: State, characterId: string): View {
  const isOwn = (thing: { characterId: string }): boolean => thing.characterId === characterId;
  const view = viewFor(state, spectator);
  return {
    ...view,
    cards: { ...view.cards, ...only(state.view.cards, isOwn) },
    faceDown: only(state.view.faceDown, isOwn),
  };
}

function sightOf(state: State, voice: Voice): Sight | null {
  const { duel, characters } = state.view;
  const self = duel?.duelists.map((id) => characters[id]).find((character) => character?.seatId === null);
  const foe = duel && self && characters[rivalOf(duel, self.id)];
  if (!duel || !self || !foe) return null;
  const take = parseInt(duel.id.slice(-4), 16) + Math.floor(duel.turnNumber / 2) || 0;
  const say: Sight['say'] = (cue, about) =>
    voice(cue, take + (self.pending?.rerolls ?? 0), { foe: foe.name, card: '', who: '', ...about });
  return { view: rivalView(state, self.id), duel, self, foe, take, say };
}

function banter({ view, duel, self, say }: Sight, latest: TableEvent[]): Command | null {
  const event = latest.findLast(({ type }) =>
    ['duel.ended', 'trap.flipped', 'roll.settled', 'chat.sent'].includes(type),
  );
  const speak = (text: string): Command => ({ type: 'chat.send', as: self.id, text });
  if (event?.type === 'duel.ended') return speak(say(duel.winner === self.id ? 'won' : 'lost'));
  if (event?.type === 'roll.settled' && event.narrator === 'gm')
    return {
      type: 'chat.send',
      text: say(event.met ? 'saved' : 'missed', { who: view.characters[event.characterId]?.name }),
    };
  if (event?.type === 'trap.flipped' && event.characterId === self.id)
    return speak(say('trapSprung', { card: event.card.name }));
  return null;
}

/** A proposal is a call for a rematch. An episode ends first, which brings rerolls back and publishes the dice. */
function rematch({ view, duel, self, foe }: Sight): Command | null {
  const proposal = inOrder(view.proposals).find(({ duelists }) =>
    [self, foe].every(({ id }) => duelists.includes(id)),
  );
  if (!proposal || foe.dead || foe.retired) return null;
  if (view.time.episode.since < duel.seq || foe.pending) return { type: 'episode.end' };
  return { type: 'duel.start', duelists: proposal.duelists, stakes: proposal.stakes, track: duel.track };
}

function roll(sight: Sight): Command | null {
  const { view, duel, self, foe, take, say } = sight;
  const { ruleset } = view.room;
  const odds = gameOdds[ruleset];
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
  const { takeTurn } = tactics[ruleset];
  return takeTurn ? takeTurn(sight, plain) : plain;
}

/**
 * What a practice room's rival does next, as a command of the GM's seat, or null while it waits. `latest` are the
 * newest events, where they are known; only its remarks depend on them.
 */
export function rivalMove(state: State, voice: Voice, latest: TableEvent[] = []): Command | null {
  const sight = state.view.room.practice ? sightOf(state, voice) : null;
  if (!sight) return null;
  const { view, duel, self } = sight;
  const remark = banter(sight, latest);
  if (remark || duel.phase === 'over') return remark ?? rematch(sight);
  return (
    tactics[view.room.ruleset].respond?.(sight) ?? (awaited(duel).includes(self.id) ? roll(sight) : null)
  );
}
