import {
  awaitedCharacters,
  type Command,
  duelOf,
  hindrancesOf,
  isOpenMatch,
  matchesOf,
  runningDuels,
  stakesAwaiting,
  type View,
} from '@plot-armor/referee';
import type { Chance } from '@plot-armor/referee/testing';
import { gameOf, GAMES } from '../games';
import { duelRoll } from '../rig/rooms';
import type { Secrets } from './secrets';

export interface Bot {
  view: View;
  you: string;
  /** The seq of the last roll that it has seen. */
  lastRoll?: number;
  chance: Chance;
  secrets: Secrets;
}

const CHARACTERS_PER_PLAYER = 3;
const DUELS_AT_ONCE = 2;

/** What a run must have done, each known by its command. */
export const FEATURES: Record<string, (command: Command) => unknown> = {
  'Team duels': (command) => command.type === 'duel.start' && command.partners,
  'Duels beside another': (command) => command.type === 'duel.start' && command.alongside,
  'Duels put on the main stage': ({ type }) => type === 'duel.feature',
  'Undos in one duel': (command) => command.type === 'action.undo' && command.duelId,
  Contests: ({ type }) => type === 'contest.open',
  'Tournament matches': (command) =>
    (command.type === 'duel.start' && command.matchId) || command.type === 'match.award',
  'NPCs put on autopilot': ({ type }) => type === 'character.autopilot',
  'Rolls whose words were hidden': ({ type }) => type === 'chat.hide',
  ...Object.fromEntries(
    GAMES.flatMap(({ features = [] }) => features).map((name) => [
      `\`${name}\``,
      ({ type }: Command) => type === name,
    ]),
  ),
};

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

/** The characters with nothing to do, in a random order. */
function idle({ view, chance }: Bot): string[] {
  const ids = Object.keys(view.characters).filter(
    (id) => hindrancesOf(view, id).length === 0 && !stakesAwaiting(view, id),
  );
  return ids
    .map((id) => ({ id, lot: chance.int(0, 1000) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ id }) => id);
}

/** A contest, a tournament, one of its matches, or a duel. */
function start(bot: Bot): Command | undefined {
  const { view, you, chance, secrets } = bot;
  const free = idle(bot);
  const [a, b, c, d] = free;
  if (!a || !b) return undefined;
  const stakes = { win: secrets.plant('sealed stake', [you]), lose: 'The gate stays shut', sealed: true };
  if (chance.percent(15))
    return {
      type: 'contest.open',
      kind: chance.pick(['opposed', 'group'] as const)!,
      characters: [a, b],
      stakes,
    };
  if (c && !view.tournament && chance.percent(40))
    return {
      type: 'tournament.open',
      title: 'The cup',
      format: chance.pick(['knockout', 'roundRobin'] as const)!,
      entrants: [a, b, c],
    };
  if (view.tournament?.over) return { type: 'tournament.close' };
  const running = runningDuels(view).length;
  const match = (view.tournament ? matchesOf(view.tournament) : [])
    .filter(isOpenMatch)
    .find(({ sides }) => sides.every((id) => free.some((each) => each === id)));
  if (match && chance.percent(20)) return { type: 'match.award', matchId: match.id, winner: match.sides[0] };
  if (running >= DUELS_AT_ONCE) return undefined;
  const duel = { type: 'duel.start', stakes, track: 3, ...(running > 0 && { alongside: true }) } as const;
  if (match && chance.percent(50)) return { ...duel, duelists: match.sides, matchId: match.id };
  return { ...duel, duelists: [a, b], ...(c && chance.percent(50) && { partners: [[c], d ? [d] : []] }) };
}

function direct(bot: Bot): Command {
  const { view, you, lastRoll, chance, secrets } = bot;
  const npc = Object.values(view.characters).find(({ seatId }) => !seatId);
  if (!npc) return { type: 'character.create', sheet: gameOf(view).sheet, npc: true } as Command;
  if (!view.autopilot[npc.id]) return { type: 'character.autopilot', characterId: npc.id, on: true };
  const started = chance.percent(40) && start(bot);
  if (started) return started;
  const duelId = chance.pick(runningDuels(view))?.id;
  if (chance.percent(5)) return { type: 'action.undo' };
  if (duelId && chance.percent(4)) return { type: 'action.undo', duelId };
  if (duelId && duelId !== view.duel?.id && chance.percent(10)) return { type: 'duel.feature', duelId };
  if (lastRoll && chance.percent(4)) return { type: 'chat.hide', seq: lastRoll };
  if (chance.percent(1)) return { type: 'episode.end' };
  // The autopilot does not roll for a contest.
  if (stakesAwaiting(view, npc.id) || (npc.pending && !duelOf(view, npc.id))) return actFor(bot, npc.id);
  if (chance.percent(20)) return { type: 'notes.write', text: secrets.plant('note', [you]) };
  if (chance.percent(20) && Object.keys(view.handouts).length < 5)
    return { type: 'handout.write', title: 'A letter', text: secrets.plant('handout', [you]) };
  return talk(bot);
}

function actFor({ view, chance }: Bot, characterId: string): Command {
  const { pending, rerolls } = view.characters[characterId]!;
  if (!pending)
    return gameOf(view).duelMove?.(view, characterId, chance) ?? duelRoll(view, characterId, 'I draw!');
  const box = pending.rerolls === 0 && chance.maybe(30, rerolls?.[0]);
  return box ? { type: 'roll.reroll', characterId, box } : { type: 'roll.accept', characterId };
}

function play(bot: Bot): Command {
  const { view, you, chance, secrets } = bot;
  const game = gameOf(view);
  const mine = Object.values(view.characters)
    .filter(({ seatId }) => seatId === you)
    .map(({ id }) => id);
  if (mine.length < CHARACTERS_PER_PLAYER) {
    const fields = game.secretFields?.(() => secrets.plant('card', [you, view.gm]));
    return { type: 'character.create', sheet: game.sheet, ...fields } as Command;
  }
  const due = chance.percent(85) && chance.pick(awaitedCharacters(view).filter((id) => mine.includes(id)));
  if (due) return actFor(bot, due);
  return game.idleMove?.(view, chance.pick(mine)!, chance) ?? talk(bot);
}

/** A move that is legal as far as this seat knows. */
export function nextMove(bot: Bot): Command {
  return bot.you === bot.view.gm ? direct(bot) : play(bot);
}
