import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import {
  advance,
  advancing,
  autopilotMove,
  changesBetween,
  commandRules,
  decide,
  emptyState,
  entrySchema,
  eventTypes,
  inconsistencies,
  present,
  viewFor,
  wayToTell,
} from './server';
import {
  allDuels,
  amended,
  awaitedCharacters,
  awaitedIn,
  awaitedPilots,
  awaitedSeats,
  endings,
  entryFromWire,
  entryToWire,
  evolve,
  gameRules,
  hasGm,
  isDueling,
  isSeated,
  ownerOf,
  rulesets,
  runningDuels,
  wireTypes,
  withChanges,
} from './index';
import { RandomPlayer, TestTable } from './testing';

const SEEDS = 9;
/** From this seed on, every fifth move tries a command that has not come up. */
const STEERED = 5;
/** More seeds are played only while some command or event has not come up. */
const MOST_SEEDS = 14;
const STEPS = 900;

const stored = (value) => JSON.parse(JSON.stringify(value));

/** `toEqual` explains a difference well, but is too slow to run at every step. */
function expectSame(actual, expected, what) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toStrictEqual(expected);
}

/** Whatever is open has someone who can close it, who is told so where play waits for it, or else an autopilot. */
function expectAWayOn(table) {
  const { view, state } = table;
  const accepts = (sender, command) =>
    command !== null &&
    decide(state, { ...table.inputs, ...sender, command: { id: table.nextId(), ...command } }).ok;
  const anyOf = (seats, ...commands) =>
    seats.some((seatId) => commands.some((command) => accepts({ seatId }, command)));
  const [seats, told] = [Object.keys(view.seats), awaitedSeats(view)];

  const pilots = awaitedPilots(view);
  for (const id of view.xCard ? [] : pilots.keys()) {
    const move = autopilotMove(state, id, () => 'So.');
    expectSame(accepts({ seatId: null, autopilot: true }, move), true, `the autopilot’s ${move?.type}`);
  }
  const isFlown = (id) => [...pilots.values()].flat().includes(id);
  // The GM acts for anyone, also for a character whose player has been removed.
  const keeperOf = (id) => [ownerOf(view, id), view.gm].find((seatId) => isSeated(view, seatId));

  for (const characterId of awaitedCharacters(view).filter((id) => !isFlown(id))) {
    const keeper = keeperOf(characterId);
    const canGoOn = anyOf(
      [keeper],
      { type: 'roll.accept', characterId },
      { type: 'move.pass', characterId },
      ...gameRules[view.room.ruleset].stats.map((stat) => ({ type: 'roll.make', characterId, stat })),
    );
    const isTold = told.includes(keeper) || keeper !== ownerOf(view, characterId);
    expectSame([canGoOn, isTold], [true, true], `a way on for ${characterId}`);
  }
  for (const duel of runningDuels(view)) expectSame(awaitedIn(view, duel).length > 0, true, 'a duel’s turn');
  for (const { id: offerId, fromId, toId } of Object.values(view.offers)) {
    const waitsForDuel = isDueling(view, fromId) || isDueling(view, toId);
    const canClose =
      waitsForDuel || isFlown(toId) || anyOf([keeperOf(toId)], { type: 'offer.drop', offerId });
    expectSame(canClose, true, 'an answer to an offer');
  }
  for (const { id: requestId, by } of Object.values(view.requests)) {
    const asked = told.filter((seatId) => seatId !== by);
    expectSame(anyOf(asked, { type: 'request.drop', requestId }), true, 'an answer to a request');
  }
  for (const proposalId of Object.keys(view.proposals))
    expectSame(anyOf(seats, { type: 'proposal.drop', proposalId }), true, 'an end to a proposal');
  if (view.challenge) expectSame(anyOf(seats, { type: 'challenge.drop' }), true, 'an end to a challenge');
}

/** Each viewer folds what a socket would be sent, and gets a snapshot only on arrival and where the server starts over. */
function expectFoldsAgree(table, folds, earlier, entries) {
  const way = wayToTell(entries, earlier.view, table.view);
  if (way === 'snapshot') folds.clear();
  for (const seatId of [null, ...Object.keys(table.view.seats)]) {
    const view = table.viewOf(seatId);
    const held = folds.get(seatId);
    if (!held) {
      folds.set(seatId, { view, log: table.logOf(seatId) });
      continue;
    }
    const events = stored(entries.flatMap((entry) => present(table.state, entry, { seatId }) ?? []));
    held.view =
      way === 'patch'
        ? withChanges(held.view, stored(changesBetween(viewFor(earlier, { seatId }), view)))
        : events.reduce(evolve, held.view);
    held.log = events.reduce((log, event) => [...amended(log, event), event], held.log);
    expectSame(held.view, view, `the fold of ${seatId}`);
    if (way === 'patch') expectSame(held.log, table.logOf(seatId), `the log of ${seatId}`);
  }
  return way;
}

/** What game actions change, of the characters in `cast`. */
function gamePart(view, cast) {
  const { conflicts, contests, tournament, faceDown, mysteries, characters } = view;
  const parts = [
    'pending',
    'rerolls',
    'injuries',
    'incapacitated',
    'dead',
    'retired',
    'rolled',
    'earnedArmor',
  ];
  return {
    // What no action changes may have changed since: an opened envelope, kept house rules, hidden words, a lapsed title.
    duels: Object.fromEntries(
      allDuels(view).map(({ stakes, rules, title, beat, declared, ...duel }) => [
        duel.id,
        { ...duel, roll: beat.roll, answered: declared?.answered },
      ]),
    ),
    contests: Object.values(contests)
      .map(({ stakes, ...contest }) => contest)
      .sort((a, b) => a.seq - b.seq),
    tournament,
    conflicts: Object.fromEntries(Object.entries(conflicts).map(([id, { stat }]) => [id, stat])),
    faceDown,
    mysteries,
    characters: cast.map((id) => parts.map((part) => characters[id][part])),
  };
}

function tablePart({
  room,
  settings,
  gm,
  seats,
  time,
  handouts,
  boundaries,
  notes,
  relationships,
  characters,
}) {
  const cast = Object.values(characters).map(({ name, seatId, allowance }) => [name, seatId, allowance]);
  return { room, settings, gm, seats, time, handouts, boundaries, notes, relationships, cast };
}

/** An undo brings back the game as it was before that action, whatever happened since, and touches nothing else. */
function expectUndoRestores(table, history, before, entries) {
  const first = entries.findIndex(({ action }) => action);
  // A rematch and a ladder's duel end an episode first, which no undo takes back.
  const lasting = entries.slice(0, first).map(({ event }) => event);
  const endsEpisode = lasting.some(({ type }) => type === 'episode.ended');
  if (first >= 0) history.push(endsEpisode ? lasting.reduce(evolve, before) : before);
  // Once an action has been taken out of the middle, the moments before that one no longer come back.
  const types = entries.map(({ event }) => event.type);
  if (types.includes('duel.undone')) history.length = 0;
  const then = types.includes('action.undone') && history.pop();
  if (!then) return;
  const cast = Object.keys(then.characters).filter((id) => !then.characters[id].hidden);
  expectSame(gamePart(table.view, cast), gamePart(then, cast), 'the game after an undo');
  expectSame(tablePart(table.view), tablePart(before), 'the table after an undo');
}

/** Lets one autopilot move, as the server would. With no GM nobody else can, so its duels would never end. */
function fly(table, step) {
  const ids = [...awaitedPilots(table.view).keys()];
  const move = ids.length > 0 && autopilotMove(table.state, ids[step % ids.length], () => 'So.');
  if (!move) return null;
  const command = { id: table.nextId(), ...move };
  const decision = decide(table.state, { ...table.inputs, seatId: null, autopilot: true, command });
  table.commit(decision);
  return { move: { seatId: null, command }, decision };
}

/** Odd seeds begin under every house rule, and every third with no GM. */
function play(ruleset, seed, reached) {
  const table = new TestTable(ruleset, `${seed}`, seed % 3 !== 2);
  const player = new RandomPlayer(table, `${seed}`);
  if (seed % 2) {
    const flipped = (rule) => [rule, rule === 'track' ? 3 : !table.view.settings[rule]];
    const settings = Object.fromEntries(gameRules[ruleset].houseRules.map(flipped));
    table.send(table.gm, { type: 'settings.change', settings });
  }
  const [folds, history] = [new Map(), []];
  let reloaded = table.state;
  for (let step = 0; step < STEPS; step++) {
    const { state: earlier, view: before } = table;
    const untried = [...commandRules[ruleset].keys()].filter((type) => !reached.has(type));
    const steers = seed >= STEERED && step % 5 === 0;
    const flown = step % 4 === 1 && !hasGm(before) && fly(table, step);
    const { move, decision } =
      flown || player.step(steers ? untried[(step / 5) % untried.length] : undefined);
    reached.add(decision.ok ? move?.command.type : decision.error.code);
    if (!decision.ok) continue;
    for (const entry of decision.entries) {
      reached.add(`event ${entryToWire(entry).event.type}`).add(`ending ${entry.event.ending}`);
      expectSame(entryFromWire(entrySchema.parse(stored(entryToWire(entry)))), entry, 'the stored entry');
      if (wireTypes(entry.event.type).length > 1) expect(entry.event.inDuel, entry.event.type).toBeDefined();
    }
    expectSame(inconsistencies(table.state), [], `after ${JSON.stringify(move)}`);
    expectAWayOn(table);
    reached.add(`told by ${expectFoldsAgree(table, folds, earlier, decision.entries)}`);
    expectUndoRestores(table, history, before, decision.entries);
    reloaded = stored(decision.entries).reduce(advance, step % 25 ? reloaded : stored(reloaded));
  }
  expectSame([...advancing(emptyState, stored(table.log))].at(-1), table.state, 'the log, folded again');
  expectSame(reloaded, table.state, 'the state, through stored snapshots');
  return table;
}

describe('random legal and illegal commands', () => {
  test('keep the invariants, a way on, every viewer’s fold, undo and the log, and reach all of both games', () => {
    const reached = Object.fromEntries(rulesets.map((ruleset) => [ruleset, new Set()]));
    const refusals = ['invalid', 'forbidden', 'not_found', 'not_your_turn', 'no_duel', 'wrong_stat'];
    const notFromPlay = ['room.opened', 'room.imported', 'host.named'];
    const inEitherGame = [
      ...eventTypes
        .filter((type) => !notFromPlay.includes(type))
        .flatMap(wireTypes)
        .map((type) => `event ${type}`),
      ...endings.map((ending) => `ending ${ending}`),
      ...['events', 'patch', 'snapshot'].map((way) => `told by ${way}`),
    ];
    const missed = () => [
      ...rulesets.flatMap((ruleset) =>
        [...commandRules[ruleset].keys(), ...refusals]
          .filter((each) => !reached[ruleset].has(each))
          .map((each) => `${each} in ${ruleset}`),
      ),
      ...inEitherGame.filter((each) => !rulesets.some((ruleset) => reached[ruleset].has(each))),
    ];
    for (let seed = 0; seed < SEEDS || (seed < MOST_SEEDS && missed().length > 0); seed++)
      for (const ruleset of rulesets)
        try {
          play(ruleset, seed, reached[ruleset]);
        } catch (error) {
          error.message = `${ruleset}, seed ${seed}: ${error.message}`;
          throw error;
        }
    expect(missed()).toEqual([]);
  }, 300_000);

  test('repeat from their seed', () => {
    const log = (seed) => new RandomPlayer(new TestTable(rulesets[0], seed), seed).play(100).log;
    expect(log('a')).toEqual(log('a'));
    expect(log('a')).not.toEqual(log('b'));
  });
});
