import { readFileSync } from 'node:fs';
import {
  awaitedCharacters,
  awaitedPilots,
  awaitedSeats,
  cueOf,
  duelOf,
  finishedDuels,
  isLine,
  lineMoments,
  mustDeclare,
  openPlacesOf,
  rollOptions,
  rulesets,
  runSheetOf,
  sidesOf,
} from '@plot-armor/referee';
import { autopilotMove, decideAll, inconsistencies } from '@plot-armor/referee/server';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '@plot-armor/referee/testing';
import { describe, expect, test } from 'vitest';
import { readAdventureFile, stepsOf } from './index';

const textsOf = (ruleset, locale) =>
  [`pilots/${ruleset}`, `seasons/${ruleset}/2`, `seasons/${ruleset}/3`].map((folder) =>
    readFileSync(new URL(`../../../../messages/${folder}/${locale}.json`, import.meta.url), 'utf8'),
  );

async function load(table, text) {
  const file = await readAdventureFile([Buffer.from(text)], table.view.room.ruleset);
  const ids = {};
  const idAt = (where) => (ids[where] ??= table.nextId());
  const pictures = new Map(file.pictures.map(({ id }) => [id, id]));
  for (const { seatId, commands } of stepsOf(file, table.view, { idAt, pictures, withSettings: true })) {
    const withIds = commands.map((command) => ({ id: table.nextId(), ...command }));
    table.commit(decideAll(table.state, { seatId, commands: withIds, ...table.inputs }));
  }
}

/** A player's next move, or an autopilot's, with dice on which the challengers win, or lose, or else the seed's own. */
function playOne(table, challengersWin?) {
  const { view, state } = table;
  const [piloted] = awaitedPilots(view).keys();
  const [awaited] = awaitedCharacters(view);
  const [option] = rollOptions(view, awaited);
  const own = !option
    ? { type: 'roll.accept' }
    : mustDeclare(view, awaited) && !duelOf(view, awaited).declared
      ? { type: 'move.declare', narration: 'Behold!' }
      : { type: 'roll.make', stat: option.stats[0], final: option.purpose === 'final' };
  const command = piloted ? autopilotMove(state, piloted, () => 'Ha!') : { ...own, characterId: awaited };

  const roller = view.characters[command.characterId];
  const duel = duelOf(view, roller?.id);
  const succeeds = challengersWin === (!duel || sidesOf(duel)[0].includes(roller.id));
  const stat = command.stat ?? roller?.pending?.stat;
  const highest = view.room.ruleset === 'childrens-card-games' ? 10 : 6;
  const face = succeeds === ['shadows', 'bullshit'].includes(stat) ? 1 : highest;
  const faces = challengersWin === undefined ? [] : [face, face, face];
  table.send(piloted ? table.gm : view.characters[awaited].seatId, command, ...faces);
}

const duelistsOf = (plan) => (plan.kind === 'duel' ? plan.sides.flat() : []);

/** As many free players as each open place takes, in turn, and half of them each where two places or duels share them. */
function stepUp(table, players, plan, following) {
  const places = openPlacesOf(plan);
  const free = players.filter((id) => !duelOf(table.view, id));
  const share =
    plan.kind === 'duel' && (places.length > 1 || following?.kind === 'duel')
      ? Math.ceil(free.length / 2)
      : Infinity;
  players.push(players.shift());
  return places.map(({ max }) => free.splice(0, Math.min(max, share)));
}

/** Plays the pilot with four players, on the dice of a seed. */
async function playPilot(ruleset, locale, seed, beforeMove = (_table) => {}) {
  const table = new TestTable(ruleset, seed);
  const sheet = ruleset === 'childrens-card-games' ? sampleCardGamesSheet : sampleShadowsSheet;
  const players = [2, 3, 4, 5].map((number) =>
    table.make(table.seat(`Player ${number}`), { type: 'character.create', sheet: sheet({ number }) }),
  );
  await load(table, textsOf(ruleset, locale)[0]);
  // As the notes say: one player duels first, then any duel for the others, and at last everyone, the least seen first.
  const [first, ...others] = players;
  const items = runSheetOf(table.view);
  const lineups = [[first], others, players.toReversed()];
  if (items.filter(({ plan }) => plan.kind === 'duel').length < lineups.length) lineups.splice(1, 1);
  for (const { id: itemId, plan } of items) {
    const who = plan.kind === 'duel' ? [lineups.shift()] : stepUp(table, [...players], plan, undefined);
    table.send(table.gm, { type: 'prep.go', itemId, stepUp: who });
    while (awaitedCharacters(table.view).length > 0) {
      beforeMove(table);
      playOne(table);
    }
  }
  expect(lineups).toEqual([]);
  return { table, players, items };
}

describe.each(rulesets)('the season of %s', (ruleset) => {
  test.each([
    ['en', 4, true],
    ['en', 2, false],
    ['zh-TW', 3, false],
    ['zh-TW', 2, true],
  ])(
    'in %s, with %i players, runs to its end on Go and their moves (they win: %s)',
    async (locale, count, wins) => {
      // A failed final roll is forgiven, so that a duel goes to the side whose dice succeed.
      const table = new TestTable(ruleset);
      table.send(table.gm, { type: 'settings.change', settings: { finalRollForgives: true } });
      const sheet = ruleset === 'childrens-card-games' ? sampleCardGamesSheet : sampleShadowsSheet;
      const players = Array.from({ length: count }, (_, index) =>
        table.make(table.seat(`Player ${index}`), {
          type: 'character.create',
          sheet: sheet({ name: `Hero ${index}`, number: 4 }),
        }),
      );
      for (const text of textsOf(ruleset, locale)) {
        await load(table, text);
        const items = runSheetOf(table.view).filter(({ done }) => !done);
        for (const [index, { id: itemId, plan }] of items.entries()) {
          const next = items[index + 1]?.plan;
          // Two duels with an NPC in common cannot run side by side.
          const following =
            next && duelistsOf(next).some((id) => duelistsOf(plan).includes(id)) ? undefined : next;
          table.send(table.gm, { type: 'prep.go', itemId, stepUp: stepUp(table, players, plan, following) });
          if (
            plan.kind === 'duel' &&
            following?.kind === 'duel' &&
            players.some((id) => !duelOf(table.view, id))
          )
            continue;
          while (awaitedCharacters(table.view).length > 0) playOne(table, wins);
        }
        table.send(table.gm, { type: 'episode.end' });
      }

      expect(inconsistencies(table.state)).toEqual([]);
      const duels = finishedDuels(table.logOf(null));
      expect(duels.length).toBeGreaterThanOrEqual(6);
      expect(duels.filter(({ winner, duelists }) => (winner === duelists[0]) !== wins)).toEqual([]);
      const npcs = Object.values<any>(table.view.characters).filter(({ seatId }) => !seatId);
      expect(new Set(npcs.map(({ name }) => name)).size).toBe(npcs.length);
      expect(npcs.filter(({ hidden }) => hidden)).toEqual([]);
    },
  );

  test.each(['en', 'zh-TW'])('T11: in %s every NPC has lines for each moment', (locale) => {
    for (const { npcs } of textsOf(ruleset, locale).map((text) => JSON.parse(text)))
      for (const { key, lines = {} } of npcs)
        expect([key, ...Object.keys(lines)]).toEqual([key, ...lineMoments]);
  });

  test.each(['en', 'zh-TW'].flatMap((locale) => ['a', 'b', 'c'].map((seed) => [locale, locale + seed])))(
    'T11, D10: in the pilot in %s no NPC says a line twice in a duel, and all four players get turns (%s)',
    async (locale, seed) => {
      const { table, players, items } = await playPilot(ruleset, locale, seed);
      const log: any[] = table.logOf(null);
      const duels = finishedDuels(log);
      for (const duel of duels)
        for (const npc of sidesOf(duel)[1]) {
          const lines = table.view.characterLines[npc];
          const said = log
            .filter(
              ({ inDuel, characterId, narration }) =>
                inDuel === duel.duelId && characterId === npc && narration,
            )
            .map(({ narration }) =>
              Object.values<string[]>(lines)
                .flat()
                .find((line) => isLine(narration, line)),
            );
          expect(said.length).toBeGreaterThan(2);
          expect(said).toEqual([...new Set(said)].filter(Boolean));
          expect(lines[duel.winner === duel.duelists[1] ? 'win' : 'lose']).toContain(said.at(-1));
        }
      const turns = log.filter(({ purpose, reroll }) => ['turn', 'final'].includes(purpose) && !reroll);
      for (const id of players)
        expect(turns.filter(({ characterId }) => characterId === id).length).toBeGreaterThanOrEqual(1);
      expect(items.findLast(({ plan }) => plan.kind === 'duel').plan).toMatchObject({ track: 5 });
    },
  );

  test.each(['a', 'b', 'c', 'd', 'e'].flatMap((seed) => ['answered', 'ignored'].map((cues) => [seed, cues])))(
    'T13: the pilot offers each of four players a roll or a cue at least every fourth turn (seed %s, cues %s)',
    async (seed, cues) => {
      const lastOffer = {};
      const waits = [];
      // A cheer is not counted, as it is always on offer to those outside a duel.
      await playPilot(ruleset, 'en', seed, (table) => {
        const players = Object.values<any>(table.view.characters).filter(({ seatId }) => seatId);
        const seats = players.map(({ seatId }) => seatId);
        const turn = table.log.filter(({ event }) => event.type === 'duel.moved').length;
        const cue = cueOf(table.view, seats);
        waits.push(...seats.map((seatId) => turn - (lastOffer[seatId] ?? 0)));
        for (const seatId of [...awaitedSeats(table.view), cue?.seatId]) lastOffer[seatId] = turn;
        const cued = cues === 'answered' && players.find(({ seatId }) => seatId === cue?.seatId);
        if (cued) table.send(cued.seatId, { type: 'chat.send', as: cued.id, text: 'Impossible!' });
      });
      expect(Math.max(...waits)).toBeGreaterThan(1);
      expect(Math.max(...waits)).toBeLessThanOrEqual(4);
    },
  );

  test('an episode brings its returning NPCs to a table that lacks them, or where they have retired', async () => {
    const [pilot, second] = textsOf(ruleset, 'en');
    const { npcs } = JSON.parse(second);
    const namesAt = ({ view }) =>
      Object.values<any>(view.characters).flatMap(({ name, retired }) => (retired ? [] : name));
    const fresh = new TestTable(ruleset);
    await load(fresh, second);
    expect(namesAt(fresh)).toEqual(expect.arrayContaining(npcs.map(({ sheet }) => sheet.name)));

    const table = new TestTable(ruleset);
    await load(table, pilot);
    const { name } = npcs.at(-1).sheet;
    const { id: characterId } = Object.values<any>(table.view.characters).find((each) => each.name === name);
    table.send(table.gm, { type: 'character.enter', characterId });
    table.send(table.gm, { type: 'character.retire', characterId });
    await load(table, second);
    expect(namesAt(table).filter((each) => each === name)).toHaveLength(1);
  });
});
