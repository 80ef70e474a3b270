import { describe, expect, test } from 'vitest';
import { rulesets } from '../../games/rulesets';
import { awaitedPilots } from '../../show/autopilot/evolve';
import { autopilotMove } from '../../show/autopilot/moves';
import { advancing, emptyState } from '../../state';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '../../testing';
import { viewFor } from '../../view-for';
import { freshLine, isLine, lineMoments } from '../characters/lines';

const [CARDS, SHADOWS] = rulesets;
const stakes = { win: 'Up', lose: 'Down' };
const common = (cue) => `common ${cue} 1\ncommon ${cue} 2`;
const linesFor = (name) => ({
  ...Object.fromEntries(lineMoments.map((moment) => [moment, [1, 2].map((n) => `${name} ${moment} ${n}`)])),
  move: [`${name} move 1`, `${name} move {card} at {foe}`],
});

function arena(ruleset, seed = 'seed', withGm = true) {
  const table = new TestTable(ruleset, seed, withGm);
  const gm = (command, ...faces) => table.send(table.gm, command, ...faces);
  const create = (name, lines?, more = {}) =>
    table.make(table.gm, {
      type: 'character.create',
      lines,
      ...more,
      ...(ruleset === CARDS
        ? { sheet: sampleCardGamesSheet({ name }), cards: [{ name: 'Ace', kind: 'spell', copies: 4 }] }
        : { sheet: sampleShadowsSheet({ name, cards: ['Ace'] }) }),
    });
  const start = (duelists, more = {}) =>
    table.make(table.gm, { type: 'duel.start', duelists, stakes, track: 5, autopilot: true, ...more });
  const step = (...faces) => gm(autopilotMove(table.state, table.view.duel.id, common), ...faces);
  const fly = () => {
    while (awaitedPilots(table.view).size > 0) step();
  };
  const saidBy = (id) =>
    table.log.flatMap(({ event }: any) => (event.characterId === id && event.narration) || []);
  return { table, gm, create, start, step, fly, saidBy };
}

describe.each(rulesets)('T11 in %s', (ruleset) => {
  test('an autopilot speaks only its own lines, none twice, and ends on its win or its loss', () => {
    const moments = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const { table, create, start, fly, saidBy } = arena(ruleset, `${seed}`);
      const [a, b, c] = ['A', 'B', 'C'].map((name) => create(name, linesFor(name)));
      start([a, b], { partners: [[], [c]] });
      fly();
      for (const id of [a, b, c]) {
        const said = saidBy(id).map((text) => text.replace(/ Ace at [ABC]$/, ' with a card'));
        const { name } = table.view.characters[id];
        expect(said.filter((text) => !text.startsWith(name) || text.includes('{'))).toEqual([]);
        expect(said).toEqual([...new Set(said)]);
        expect(said.at(-1)).toContain((table.view.duel.winner === a) === (id === a) ? 'win' : 'lose');
        for (const text of said) moments.add(text.slice(2).replace(/ \d$/, ''));
      }
      expect([saidBy(a)[0], saidBy(b)[0]].join()).toMatch(/A opening.*B opening/);
    }
    expect([...moments].sort()).toEqual([...lineMoments, 'move with a card'].sort());
  });

  test('NPCs with no lines share the common ones, and one with any has none of them', () => {
    const { create, start, fly, saidBy } = arena(ruleset);
    const [a, b, c] = [create('A'), create('B'), create('C', { opening: ['Hello'] })];
    start([a, c], { partners: [[b], []] });
    fly();
    const said = [...saidBy(a), ...saidBy(b)];
    expect(said).toEqual(expect.arrayContaining(['common move 1', 'common move 2']));
    expect(said).toEqual([...new Set(said)]);
    expect(saidBy(c)).toEqual(['Hello']);
  });

  test('a line stays said through an undo and a reload, and is fresh again in the next duel', () => {
    const { table, gm, create, start, step, fly, saidBy } = arena(ruleset);
    const duelists = [create('A', { opening: ['Hello'] }), create('B')];
    start(duelists);
    step();
    gm({ type: 'action.undo' });
    table.state = JSON.parse(JSON.stringify([...advancing(emptyState, table.log)].at(-1)));
    fly();
    expect(saidBy(duelists[0])).toEqual(['Hello']);
    start(duelists);
    step();
    expect(saidBy(duelists[0])).toEqual(['Hello', 'Hello']);
    gm({ type: 'duel.cancel' });
    gm({ type: 'scene.end' });
    expect(table.state.spoken).toEqual([]);
  });

  test('it does not repeat what the GM has said for it, and says nothing by itself once taken back', () => {
    const { gm, create, start, step, saidBy } = arena(ruleset);
    const [a, b] = [create('A', { opening: ['One', 'Two'], lose: ['Ow'] }), create('B')];
    start([a, b]);
    gm({ type: 'chat.send', as: a, text: 'One' });
    step();
    gm({ type: 'character.autopilot', characterId: a, on: false });
    gm({ type: 'duel.concede', characterId: a });
    expect(saidBy(a)).toEqual(['Two']);
  });

  test('lines are the GM’s alone to read and to edit', () => {
    const { table, gm, create } = arena(ruleset);
    const characterId = create('A', { win: ['Secret one'] }, { hidden: true });
    gm({ type: 'character.enter', characterId });
    gm({ type: 'character.edit', characterId, lines: { lose: ['Secret two'] } });
    expect(table.view.characterLines).toEqual({ [characterId]: { lose: ['Secret two'] } });
    gm({ type: 'character.assign', characterId, seatId: table.ann });
    for (const seatId of [table.ann, null])
      expect(JSON.stringify([viewFor(table.state, { seatId }), table.logOf(seatId)])).not.toContain('Secret');
    expect(() => table.send(table.ann, { type: 'character.edit', characterId, lines: {} })).toThrow(
      /forbidden/,
    );
    gm({ type: 'character.edit', characterId, lines: { lose: [] } });
    expect(table.view.characterLines).toEqual({});
  });
});

test('T11: with no GM, a rival has its last word', () => {
  const { table, gm, create, saidBy } = arena(SHADOWS, 'seed', false);
  const [hero, rival] = [create('Hero'), create('Rival', { win: ['Ha, {foe}!'] }, { npc: true })];
  gm({ type: 'duel.propose', duelists: [hero, rival], stakes });
  gm({ type: 'duel.concede', characterId: hero });
  expect(saidBy(rival)).toEqual(['Ha, Hero!']);
  expect(viewFor(table.state, { seatId: table.gm }).characterLines).toEqual({});
});

test('a line is known again whatever filled its blanks, and a name is put in as it is', () => {
  expect(
    ['Go, Ace! Hit Bo!', 'Go, Ace!', 'Hit Bo!'].map((text) => isLine(text, 'Go, {card}! Hit {foe}!')),
  ).toEqual([true, false, false]);
  expect(freshLine(['Go, {card}!'], [], { card: '$& {foe}', foe: 'Bo' }, 0)).toBe('Go, $& {foe}!');
  expect(freshLine(['Go, {card}!'], [], {}, 0)).toBeUndefined();
});
