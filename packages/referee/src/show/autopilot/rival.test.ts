import { expect, test } from 'vitest';
import { rulesets } from '../../games/rulesets';
import { awaited, mayRollFinal } from '../../play/duel/queries';
import { sampleCardGamesSheet, sampleShadowsSheet } from '../../testing/sheets';
import { TestTable } from '../../testing/test-table';
import { pilotView } from './moves';
import { rivalMove } from './rival';

const voice = (cue) => cue;
const stakes = { win: 'Up', lose: 'Down' };
const deck = (owner) =>
  ['creature', 'spell', 'trap'].map((kind) => ({
    name: `${owner} ${kind}`,
    kind,
    trigger: 'Ever',
    copies: 2,
  }));

function practice(ruleset, seed = 'seed') {
  const table = new TestTable(ruleset, seed);
  table.state = { ...table.state, view: { ...table.view, room: { ...table.view.room, practice: true } } };
  const isCards = ruleset === 'childrens-card-games';
  const create = (seat, name) =>
    table.make(seat, {
      type: 'character.create',
      lines: { win: ['won'], lose: ['lost'] },
      ...(isCards
        ? { sheet: sampleCardGamesSheet({ name }), cards: deck(name) }
        : { sheet: sampleShadowsSheet({ name }) }),
    });
  const duelists = [create(table.ann, 'Hero'), create(table.gm, 'Rival')];
  const [hero, rival] = duelists;
  let latest = table.send(table.gm, { type: 'duel.start', duelists, stakes, track: 3 });
  const moves = [];

  /** Sends the newcomer's command, then lets the rival play until it waits. A refusal of either throws. */
  function play(command, ...faces) {
    latest = table.send(table.ann, command, ...faces);
    for (let move; (move = rivalMove(table.state, voice, latest)); moves.push(move))
      latest = table.send(table.gm, move);
  }

  function heroMove() {
    const { duel, characters } = table.view;
    const characterId = hero;
    const trap = duel.field.find((each) => each.characterId === hero && !each.card);
    if (characters[hero].pending) return { type: 'roll.accept', characterId };
    if (!awaited(duel).includes(hero))
      return duel.turnNumber % 3
        ? { type: 'move.pass', characterId }
        : { type: 'trap.flip', trapId: trap.id };
    if (isCards && duel.turn && duel.turnNumber < 3 && !trap)
      return { type: 'trap.set', characterId, cardId: `${hero}.3` };
    if (isCards && duel.turn && !duel.declared) return { type: 'move.declare', characterId };
    return {
      type: 'roll.make',
      characterId,
      stat: isCards ? 'cardGames' : 'shadows',
      final: mayRollFinal(duel, hero),
    };
  }

  const finish = () => {
    while (table.view.duel.phase !== 'over') play(heroMove());
  };
  return { table, hero, rival, moves, play, finish };
}

test.each([
  [rulesets[0], 'chat.send move.declare move.pass roll.accept roll.make roll.reroll trap.flip trap.set'],
  [rulesets[1], 'roll.make'],
])('the rival of %s finishes duels, wins and loses, and is never refused', (ruleset, expected) => {
  const duels = Array.from({ length: 40 }, (_, seed) => practice(ruleset, `${seed}`));
  for (const { finish } of duels) finish();
  const moves = duels.flatMap((duel) => duel.moves);
  expect([...new Set(moves.map(({ type }) => type))].sort().join(' ')).toBe(expected);
  for (const { table, rival } of duels)
    expect(table.log.flatMap(({ event }) => (event.type === 'line.spoken' ? event.narration : []))).toEqual([
      table.view.duel.winner === rival ? 'won' : 'lost',
    ]);
  expect(new Set(duels.map(({ table, rival }) => table.view.duel.winner === rival)).size).toBe(2);
  expect(
    duels.flatMap(({ table }) => table.log).filter(({ event }) => event.byGm || event.reroll === 3),
  ).toEqual([]);
});

test('the rival waits for the first roll, and sees neither its foe’s deck nor a face-down card', () => {
  const { table, hero, rival, play } = practice(rulesets[0]);
  expect(rivalMove(table.state, voice)).toBeNull();
  play({ type: 'roll.make', characterId: hero, stat: 'cardGames' }, 10);
  play({ type: 'trap.set', characterId: hero, cardId: `${hero}.3` });
  const seen = JSON.stringify(pilotView(table.state, rival));
  expect(seen).toContain('Rival trap');
  expect(seen).not.toMatch(/Hero (trap|spell|creature)/);
});

test('as the Narrator, it tells the outcomes that the rules leave to the GM', () => {
  const { table, hero, moves, play } = practice(rulesets[0]);
  play({ type: 'roll.make', characterId: hero, stat: 'cardGames' }, 1);
  play({ type: 'roll.accept', characterId: hero });
  expect(moves[0]).toEqual({ type: 'chat.send', narrator: true, text: expect.stringMatching(/^missed/) });
  expect(table.view.duel.phase).toBe('turns');
});

test('a proposal brings a rematch in a new episode, with rerolls back', () => {
  const { table, hero, rival, play, finish } = practice(rulesets[0]);
  finish();
  play({ type: 'duel.propose', duelists: [hero, rival], stakes });
  expect(table.view.duel).toMatchObject({ phase: 'opening', track: 3 });
  expect(table.view.time.episode.number).toBe(2);
  expect(table.view.characters[rival].rerolls).toHaveLength(5);
});

test('nobody is played for in an ordinary room', () => {
  const { table, hero } = practice(rulesets[1]);
  table.send(table.ann, { type: 'roll.make', characterId: hero, stat: 'shadows' });
  const { view } = table.state;
  expect(rivalMove(table.state, voice)).toMatchObject({ type: 'roll.make' });
  expect(
    rivalMove({ ...table.state, view: { ...view, room: { ...view.room, practice: false } } }, voice),
  ).toBeNull();
});
