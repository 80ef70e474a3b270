import {
  awaitedCharacters,
  awaitsSeat,
  type Command,
  duelOf,
  isHost,
  isOpenMatch,
  matchesOf,
  runningDuels,
  stakesAwaiting,
  yetToAgree,
} from '@plot-armor/referee';
import { gameOf } from '../games';
import { duelRoll } from '../rig/rooms';
import { host } from './audience';
import { type Bot, idle, OPEN_STAKES, stakesOf } from './bot';
import { prepare } from './prep';
import { sidelineMove } from './sidelines';

const CHARACTERS_PER_PLAYER = 3;
const DUELS_AT_ONCE = 2;
const NARRATE: Command = { type: 'chat.send', narrator: true, text: 'The wind rises.' };

function talk({ view, you, lastRoll, chance, secrets }: Bot): Command {
  const seats = Object.keys(view.seats);
  const to = chance.pick(seats.filter((seat) => seat !== you))!;
  // Seldom, as a node's first free roll loads the dice library, which costs as much as starting the node.
  if (chance.percent(4))
    return {
      type: 'dice.roll',
      notation: `2d6 ${secrets.plant('secret roll', [you, view.gm])}`,
      secret: true,
    };
  if (chance.percent(10)) return { type: 'seat.note', text: secrets.plant('note', [you]) };
  if (lastRoll && chance.percent(10)) return { type: 'line.pin', seq: lastRoll };
  return chance.pick<() => Command>([
    () => ({ type: 'chat.send', text: '輪到我了！ My turn!' }),
    () => ({ type: 'chat.send', text: secrets.plant('whisper', [you, to]), to: [to] }),
    () => ({ type: 'chat.send', text: secrets.plant('table talk', seats), table: true }),
  ])();
}

/** A contest, a tournament, one of its matches, or a duel. */
function start(bot: Bot): Command | undefined {
  const { view, chance } = bot;
  const free = idle(bot);
  const [a, b, c, d] = free;
  if (!a || !b) return undefined;
  const stakes = stakesOf(bot);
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
  if (chance.percent(35)) return prepare(bot, DUELS_AT_ONCE);
  if (chance.percent(15)) return NARRATE;
  if (chance.percent(20)) return { type: 'notes.write', text: secrets.plant('note', [you]) };
  if (chance.percent(20) && Object.keys(view.handouts).length < 5)
    return { type: 'handout.write', title: 'A letter', text: secrets.plant('handout', [you]) };
  return talk(bot);
}

/** With no GM, everyone directs, and asks those whom it concerns. */
function negotiate(bot: Bot, mine: string[]): Command | undefined {
  const { view, you, chance } = bot;
  const request = Object.values(view.requests).find((each) => awaitsSeat(each, you));
  if (request && chance.percent(10)) return { type: 'request.drop', requestId: request.id };
  const proposal =
    request ?? Object.values(view.proposals).find((each) => yetToAgree(view, each).includes(you));
  if (proposal && chance.percent(60)) return { type: 'proposal.accept', proposalId: proposal.id };
  if (chance.percent(4)) return NARRATE;
  if (chance.percent(3)) return { type: 'request.make', command: { type: 'action.undo' } };
  if (chance.percent(75)) return undefined;
  const free = idle(bot);
  const [own, other] = [free.find((id) => mine.includes(id)), free.find((id) => !mine.includes(id))];
  const terms = { stakes: OPEN_STAKES, track: 3 } as const;
  if (own && other && runningDuels(view).length < DUELS_AT_ONCE && chance.percent(60)) {
    if (view.challenge && view.challenge.by !== you) return { type: 'challenge.take', characterId: own };
    if (chance.percent(50)) return { type: 'challenge.open', characterId: own, ...terms };
    return { type: 'duel.propose', duelists: [own, other], ...terms };
  }
  const command = start(bot);
  const isFree = command?.type === 'tournament.open' || command?.type === 'tournament.close';
  return !command || isFree ? command : { type: 'request.make', command };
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
  const deal = !view.gm && negotiate(bot, mine);
  if (deal) return deal;
  const due = chance.percent(85) && chance.pick(awaitedCharacters(view).filter((id) => mine.includes(id)));
  if (due) return actFor(bot, due);
  if (view.gm && Object.keys(view.suggestions).length === 0 && chance.percent(10))
    return {
      type: 'npc.suggest',
      sheet: { ...game.sheet },
      note: secrets.plant('suggestion', [you, view.gm]),
    };
  return game.idleMove?.(view, chance.pick(mine)!, chance) ?? talk(bot);
}

/** A move that is legal as far as this seat knows. */
export function nextMove(bot: Bot): Command {
  if (isHost(bot.view, bot.you) && bot.chance.percent(8)) return host(bot);
  return sidelineMove(bot) ?? (bot.you === bot.view.gm ? direct(bot) : play(bot));
}
