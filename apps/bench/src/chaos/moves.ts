import { awaited, type Command, deckOf, runningDuel, type View } from '@plot-armor/referee';
import type { Chance } from '@plot-armor/referee/testing';
import { duelRoll, SHEETS } from '../rig/rooms';
import type { Secrets } from './secrets';

export interface Sight {
  view: View;
  you: string;
  chance: Chance;
  secrets: Secrets;
}

function talk({ view, you, chance, secrets }: Sight): Command {
  const seats = Object.keys(view.seats);
  const to = chance.pick(seats.filter((seat) => seat !== you))!;
  return chance.pick<() => Command>([
    () => ({ type: 'chat.send', text: '輪到我了！ My turn!' }),
    () => ({ type: 'chat.send', text: secrets.plant('whisper', [you, to]), to: [to] }),
    () => ({ type: 'chat.send', text: secrets.plant('table talk', seats), table: true }),
    () => ({
      type: 'dice.roll',
      notation: `2d6 ${secrets.plant('secret roll', [you, view.gm])}`,
      secret: true,
    }),
  ])();
}

function direct(sight: Sight): Command {
  const { view, you, chance, secrets } = sight;
  const [challenger, defender] = Object.keys(view.characters);
  if (challenger && defender && !runningDuel(view)) {
    const stakes = { win: secrets.plant('sealed stake', [you]), lose: 'The gate stays shut', sealed: true };
    return { type: 'duel.start', duelists: [challenger, defender], stakes, track: 3 };
  }
  if (chance.percent(5)) return { type: 'action.undo' };
  if (chance.percent(2)) return { type: 'episode.end' };
  if (chance.percent(20)) return { type: 'notes.write', text: secrets.plant('note', [you]) };
  if (chance.percent(20) && Object.keys(view.handouts).length < 5)
    return { type: 'handout.write', title: 'A letter', text: secrets.plant('handout', [you]) };
  return talk(sight);
}

function play(sight: Sight): Command {
  const { view, you, chance, secrets } = sight;
  const { ruleset } = view.room;
  const character = Object.values(view.characters).find(({ seatId }) => seatId === you);
  if (!character) {
    const trap = (name: string): object => {
      return {
        name,
        kind: 'trap',
        text: secrets.plant('card', [you, view.gm]),
        trigger: 'An attack',
        copies: 1,
      };
    };
    const cards = ruleset === 'childrens-card-games' && { cards: ['Pit', 'Mirror', 'Snare'].map(trap) };
    return { type: 'character.create', sheet: SHEETS[ruleset], ...cards } as Command;
  }
  const characterId = character.id;
  if (character.pending) {
    const box = character.pending.rerolls === 0 && chance.maybe(30, character.rerolls[0]);
    return box ? { type: 'roll.reroll', characterId, box } : { type: 'roll.accept', characterId };
  }
  const duel = runningDuel(view);
  if (!duel || !awaited(duel).includes(characterId)) return talk(sight);
  const card = chance.pick(deckOf(view, characterId));
  if (card && duel.turn && chance.percent(15)) return { type: 'trap.set', characterId, cardId: card.id };
  // Only the first card is ever flipped, so that the others stay secret through the whole run.
  const set = Object.keys(view.faceDown).find((id) => view.faceDown[id]!.card.name === 'Pit');
  if (set && chance.percent(30)) return { type: 'trap.flip', trapId: set };
  return duelRoll(view, characterId, 'I draw!');
}

/** A move that is legal as far as this seat knows. */
export function nextMove(sight: Sight): Command {
  return sight.you === sight.view.gm ? direct(sight) : play(sight);
}
