import { awaited, type Command, runningDuel, type View } from '@plot-armor/referee';
import type { Chance } from '@plot-armor/referee/testing';
import { gameOf } from '../games';
import { duelRoll } from '../rig/rooms';
import type { Secrets } from './secrets';

export interface Bot {
  view: View;
  you: string;
  chance: Chance;
  secrets: Secrets;
}

function talk({ view, you, chance, secrets }: Bot): Command {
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

function direct(bot: Bot): Command {
  const { view, you, chance, secrets } = bot;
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
  return talk(bot);
}

function play(bot: Bot): Command {
  const { view, you, chance, secrets } = bot;
  const game = gameOf(view);
  const character = Object.values(view.characters).find(({ seatId }) => seatId === you);
  if (!character) {
    const fields = game.secretFields?.(() => secrets.plant('card', [you, view.gm]));
    return { type: 'character.create', sheet: game.sheet, ...fields } as Command;
  }
  const characterId = character.id;
  if (character.pending) {
    const box = character.pending.rerolls === 0 && chance.maybe(30, character.rerolls[0]);
    return box ? { type: 'roll.reroll', characterId, box } : { type: 'roll.accept', characterId };
  }
  const duel = runningDuel(view);
  if (!duel || !awaited(duel).includes(characterId)) return talk(bot);
  return game.sideMove?.(view, characterId, chance) ?? duelRoll(view, characterId, 'I draw!');
}

/** A move that is legal as far as this seat knows. */
export function nextMove(bot: Bot): Command {
  return bot.you === bot.view.gm ? direct(bot) : play(bot);
}
