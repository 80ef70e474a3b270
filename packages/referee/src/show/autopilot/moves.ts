import type { Command } from '../../commands';
import { spectator } from '../../engine/audience';
import { games } from '../../games';
import type { Game } from '../../games/game';
import { rulesOf } from '../../games/rules';
import { answeringIn } from '../../play/awaited';
import type { Character } from '../../play/characters/events';
import { firstTake, freshLine } from '../../play/characters/lines';
import { stakesAwaiting } from '../../play/contests/evolve';
import { captainOf, duelById, membersOf, rivalOf, type Duel } from '../../play/duel/queries';
import { blanksIn, saidIn } from '../../play/duel/spoken';
import { rollOptions } from '../../play/rolls/options';
import type { State } from '../../state';
import type { View } from '../../view';
import { viewFor } from '../../view-for';
import { bestStat } from '../chance/model';
import type { Pilot, Roll, Situation, Tactics, Voice } from './pilot';
import { awaitedPilots } from './evolve';

/** An autopilot sends from the GM's seat, but gets only the public table and its own secrets. */
export function pilotView(state: State, characterId: string): View {
  const view = viewFor(state, spectator);
  const rights = { characters: view.characters, controls: (id: string) => id === characterId };
  return { ...view, ...rulesOf(view).visible(state.view, rights) };
}

export function tacticsOf(view: View): Tactics {
  const { tactics = {} }: Game = games[view.room.ruleset];
  return tactics;
}

function pilotOf(state: State, self: Character, voice: Voice, take: number, duel?: Duel): Pilot {
  const view = pilotView(state, self.id);
  const own: Partial<Record<string, string[]>> | undefined = state.view.characterLines[self.id];
  const { foe } = duel ? blanksIn(view, duel, self.id) : {};
  // The common lines are shared, so one NPC does not repeat what another has said.
  const said = saidIn(state.spoken, duel?.id, own && self.id);
  const say: Pilot['say'] = (cue, names) => {
    const lines = own && cue !== 'missed' && cue !== 'saved' ? (own[cue] ?? []) : voice(cue).split('\n');
    return freshLine(lines, said, { foe, ...names }, take + (self.pending?.rerolls ?? 0));
  };
  return { view, self, take, say };
}

export function situationOf(state: State, duel: Duel, self: Character, voice: Voice): Situation {
  const [side, rivals] = [captainOf(duel, self.id), rivalOf(duel, self.id)];
  const turns = Math.floor(Math.max(0, duel.turnNumber - 1) / 2 / membersOf(duel, side).length);
  return {
    ...pilotOf(state, self, voice, firstTake(duel.id, self.id) + turns, duel),
    duel,
    turns,
    boxes: { own: duel.boxes[side] ?? 0, rival: duel.boxes[rivals] ?? 0 },
  };
}

/** The most pressing roll that it may make, on the best stat that is allowed. */
function bestRoll({ view, self }: Pilot): Roll | null {
  const [option] = rollOptions(view, self.id);
  if (!option) return null;
  const { odds } = rulesOf(view);
  const stat = bestStat(odds, odds.roller(view, self), option.stats);
  return { type: 'roll.make', characterId: self.id, stat, final: option.purpose === 'final' };
}

function duelMove(situation: Situation): Command | null {
  const { view, duel, self, boxes, turns, say } = situation;
  const { faceFailure, answer, takeTurn } = tacticsOf(view);
  if (self.pending) return faceFailure?.(situation, self.pending, boxes.own) ?? null;
  if (answeringIn(view, duel).includes(self.id)) return answer?.(situation) ?? null;
  const roll = bestRoll(situation);
  if (!roll) return null;
  if (duel.phase === 'opening') return { ...roll, narration: say('opening') };
  // A partner rolls no opening, and so makes its entrance on its first turn.
  const entrance = turns === 0 && !duel.duelists.includes(self.id) && say('opening');
  const speaking = entrance ? { ...situation, say: () => entrance } : situation;
  const told = { ...roll, narration: speaking.say('move') };
  return takeTurn ? takeTurn(speaking, told) : told;
}

/** Its move outside a duel: for a contest or a conflict, or else an answer to whatever it has been asked. */
function sceneMove(state: State, self: Character, voice: Voice): Command | null {
  const awaiting = stakesAwaiting(state.view, self.id);
  const place = awaiting && 'characters' in awaiting ? awaiting.characters.indexOf(self.id) : 0;
  const pilot = pilotOf(state, self, voice, firstTake(awaiting?.id ?? self.id) + place);
  const { faceFailure, reply } = tacticsOf(pilot.view);
  if (self.pending) return faceFailure?.(pilot, self.pending, 0) ?? null;
  if (!awaiting) return reply?.(state.view, self.id) ?? null;
  const roll = bestRoll(pilot);
  return roll && { ...roll, narration: pilot.say('contest') };
}

/** T10: the next move of an autopilot that `awaitedPilots` lists under this id, as a command of the GM's seat. */
export function autopilotMove(state: State, id: string, voice: Voice): Command | null {
  const { view } = state;
  if (view.xCard) return null;
  const duel = duelById(view, id);
  for (const self of (awaitedPilots(view).get(id) ?? []).flatMap((each) => view.characters[each] ?? [])) {
    const move = duel ? duelMove(situationOf(state, duel, self, voice)) : sceneMove(state, self, voice);
    if (move) return move;
  }
  return null;
}
