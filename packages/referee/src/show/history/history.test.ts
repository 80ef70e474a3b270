import { expect, test } from 'vitest';
import { evolve } from '../../reducers';
import { rulesets } from '../../games/rulesets';
import { duelById } from '../../play/duel/queries';
import { advance, emptyState } from '../../state';
import { RandomPlayer, sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '../../testing';
import { cardGamesScene } from '../../testing/scene';
import { checkDice } from '../fairness/check';
import { earlierView } from './earlier-view';
import { episodesOf } from './episodes';
import { recapOf, recapTypes } from './recap';
import { finishedDuels, finishedTournaments, recordsOf } from './records';
import { episodeReplayLog, duelReplayLog } from './replay-log';

const stakes = { win: 'Up', lose: 'Down' };

function rivals() {
  const table = new TestTable('childrens-card-games');
  const cards = [{ name: 'Pitfall', kind: 'trap', trigger: 'An attack' }];
  const [a, b] = [table.ann, table.bob].map((seat) =>
    table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet(), cards }),
  );
  const gm = (command, ...faces) => table.send(table.gm, command, ...faces);
  const start = (more = {}) => gm({ type: 'duel.start', duelists: [a, b], stakes, ...more })[0].seq;
  const npc = (more = {}) =>
    table.make(table.gm, { type: 'character.create', sheet: sampleCardGamesSheet(), ...more });
  return { table, a, b, gm, start, npc };
}

function endAndRecap(table, edit = (log) => log) {
  const episode = table.send(table.gm, { type: 'episode.end' }).at(-1);
  const log = table.logOf(null).filter(({ type }) => recapTypes.includes(type));
  const { sections } = recapOf(episode, edit(log));
  return Object.fromEntries(sections.map(({ section, events }) => [section, events]));
}

function episodeLogs(table, seatId) {
  const log = table.logOf(seatId);
  return episodesOf(table.view, log).map(({ after, before = Infinity }) => {
    const then = table.log.filter(({ event }) => event.seq <= after).reduce(advance, emptyState);
    const events = log.filter(({ seq }) => seq > after && seq < before);
    return episodeReplayLog(earlierView(then.view, table.state, { seatId }), events);
  });
}

test('a replay folds to the duel as each viewer saw it, whatever happened since', () => {
  const { table, a, b, gm, start } = rivals();
  const seq = start();
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  gm({ type: 'roll.make', characterId: b, stat: 'cardGames' }, 8);
  gm({ type: 'trap.set', characterId: a, cardId: `${a}.1` });
  gm({ type: 'duel.concede', characterId: a });
  gm({ type: 'action.undo' });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  const seen = [null, table.ann, table.bob].map((seat) => [seat, table.viewOf(seat)]);
  gm({ type: 'duel.concede', characterId: b });
  gm({ type: 'character.edit', characterId: a, sheet: { name: 'Renamed' } });
  start();

  for (const [seat, { duel, characters, faceDown }] of seen) {
    const replayLog = duelReplayLog(table.viewOf(seat), table.logOf(seat), seq);
    expect(replayLog.events.at(-1)).toMatchObject({ type: 'duel.ended', winner: a });
    const view = replayLog.events.slice(0, -1).reduce(evolve, replayLog.start);
    expect([view.duel, view.characters, view.faceDown]).toEqual([duel, characters, faceDown]);
    expect(JSON.stringify(replayLog).includes('Pitfall')).toBe(seat === table.ann);
  }
  expect(duelReplayLog(table.view, table.logOf(null), seq + 1)).toBeNull();
});

test('records count what stood', () => {
  const { table, a, b, gm, start } = rivals();
  start();
  gm({ type: 'duel.concede', characterId: b });
  gm({ type: 'action.undo' });
  gm({ type: 'duel.concede', characterId: a });
  start();
  gm({ type: 'duel.cancel' });
  expect(recordsOf(table.logOf(null))).toEqual([
    { characterId: b, wins: 1, losses: 0, calledOff: 1 },
    { characterId: a, wins: 0, losses: 1, calledOff: 1 },
  ]);
});

test('a recap tells one episode, with injuries as they were last worded', () => {
  const { table, a, b, gm, start } = rivals();
  start();
  gm({ type: 'duel.concede', characterId: a });
  gm({ type: 'episode.end' });
  gm({ type: 'conflict.open', characterId: a, stakes: { win: 'In', lose: 'Out' } });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 1);
  gm({ type: 'roll.reroll', characterId: a, box: 'shtick' }, 1);
  const [{ injury }] = gm({ type: 'roll.accept', characterId: a });
  gm({ type: 'injury.edit', characterId: a, injuryId: injury.id, note: 'Paper cut' });
  gm({ type: 'roll.make', characterId: b, stat: 'cardGames' }, 1);
  gm({ type: 'roll.accept', characterId: b });
  gm({ type: 'card.reveal', cardId: `${b}.1` });
  const episode = gm({ type: 'episode.end' }).at(-1);
  expect(recapOf(episode, table.logOf(null)).sections).toMatchObject([
    { section: 'stakes', events: [{ outcome: 'Out' }] },
    { section: 'injuries', events: [{ injury: { note: 'Paper cut' } }] },
    { section: 'reveals', events: [{ type: 'card.revealed' }] },
  ]);
});

test('a replay keeps to its own duel, and to its own end', () => {
  const { table, a, b, gm, start, npc } = rivals();
  const [c, d] = [npc(), npc()];
  const main = start();
  const side = start({ duelists: [c, d], alongside: true });
  gm({ type: 'roll.make', characterId: c, stat: 'cardGames' }, 9);
  gm({ type: 'chat.send', narrator: true, text: 'Beside' });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  gm({ type: 'chat.send', as: d, text: 'Taunt' });
  gm({ type: 'chat.send', narrator: true, text: 'On stage' });
  gm({ type: 'duel.concede', characterId: c });
  gm({ type: 'duel.concede', characterId: b });
  const told = (seq) =>
    duelReplayLog(table.viewOf(null), table.logOf(null), seq).events.flatMap((event: any) =>
      event.type === 'roll.made' ? event.characterId : (event.text ?? event.winner ?? []),
    );
  expect([told(main), told(side)]).toEqual([
    [a, 'On stage', a],
    [c, 'Beside', 'Taunt', d],
  ]);
});

test('a replay has neither an undo nor what it took back, and nothing of the duel that ran alone meanwhile', () => {
  const { table, a, gm, start, npc } = rivals();
  const [c, d] = [npc(), npc()];
  start();
  const side = start({ duelists: [c, d], alongside: true });
  const duelId = table.lastId;
  gm({ type: 'duel.concede', characterId: c });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  expect(gm({ type: 'action.undo', duelId })[0].type).toBe('duel.undone');
  gm({ type: 'duel.concede', characterId: d });
  gm({ type: 'action.undo' });
  const { events } = duelReplayLog(table.viewOf(null), table.logOf(null), side);
  expect(events.map(({ type }) => type)).toEqual(['duel.started']);
});

test("a duel's replay has its partners as they were, and its scene", () => {
  const { table, gm, start, npc } = rivals();
  const partner = npc();
  gm({ type: 'episode.end' });
  gm({ type: 'scene.end' });
  gm({ type: 'scene.end' });
  gm({ type: 'time.title', span: 'scene', title: 'The roof' });
  const seq = start({ partners: [[partner], []] });
  const { characters, time } = table.viewOf(null);
  gm({ type: 'character.edit', characterId: partner, sheet: { number: 2 } });
  gm({ type: 'scene.end' });
  const log = table.logOf(null).filter((event) => event.seq >= time.scene.since);
  const replayLog = duelReplayLog(table.viewOf(null), log, seq);
  expect(replayLog.start.characters).toEqual(characters);
  expect(replayLog.start.time).toMatchObject({ episode: { number: 2 }, scene: time.scene });
});

test.each(rulesets)(
  'after random play of %s, every replay folds to what happened, and the dice check out',
  (ruleset) => {
    const seen = new Set();
    const score = ({ phase, turn, turnNumber, boxes, life, winner, teams, stakes }) => ({
      ...{ phase, turn, turnNumber, boxes, life, winner, teams, stakes },
    });
    for (let seed = 0; seed < 3; seed++) {
      const table = new TestTable(ruleset, `${seed}`);
      const player = new RandomPlayer(table, `${seed}`);
      const ends = new Map();
      for (let step = 0; step < 900; step++)
        for (const { event } of player.step().decision.entries ?? []) {
          seen.add(event.alongside ? `${event.type} alongside` : event.type);
          const duel = event.type === 'duel.ended' && duelById(table.view, event.duelId);
          if (duel) ends.set(event.seq, score(duel));
        }
      const [view, log] = [table.viewOf(null), table.logOf(null)];
      for (const { seq, startedAt } of finishedDuels(log)) {
        const { start, events } = duelReplayLog(view, log, startedAt);
        expect(score(events.reduce(evolve, start).duel), `seed ${seed}, duel ${startedAt}`).toEqual(
          ends.get(seq),
        );
      }
      for (const seatId of [null, table.ann]) {
        const { start, events } = episodeLogs(table, seatId).at(-1);
        const shown = ({ duel, time, faceDown, tournament, contests }) => [
          duel && score(duel),
          time,
          faceDown,
          tournament,
          contests,
        ];
        expect(shown(events.reduce(evolve, start)), `seed ${seed}`).toEqual(shown(table.viewOf(seatId)));
      }
      expect(checkDice(ruleset, log).series.flatMap(({ findings }) => findings)).toEqual([]);
    }
    const wanted = ['duel.teamed', 'duel.ended alongside', 'duel.undone', 'contest.settled', 'episode.ended'];
    expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
  },
);

test("an episode starts from the table as it stood, with the secrets that are the viewer's today", () => {
  const { table, a, b, gm, start, npc } = rivals();
  npc({ sheet: sampleCardGamesSheet({ name: 'Lurker' }), hidden: true });
  gm({ type: 'duel.start', duelists: [a, b], stakes: { win: 'Sealed', lose: 'Down', sealed: true } });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  const [{ seq }] = gm({ type: 'roll.make', characterId: b, stat: 'cardGames', narration: 'Rude' }, 8);
  gm({ type: 'trap.set', characterId: a, cardId: `${a}.1` });
  gm({ type: 'boundary.add', kind: 'veil', text: 'Spiders' });
  const boundaryId = table.lastId;
  gm({ type: 'episode.end' });
  const then = table.viewOf(table.ann);
  gm({ type: 'duel.cancel' });
  start();
  const secrets = (seatId) =>
    ['Lurker', 'Sealed', '"faceDown":{"', 'Rude', 'Spiders'].filter((secret) =>
      JSON.stringify(episodeLogs(table, seatId)[1].start).includes(secret),
    );
  expect(episodeLogs(table, table.ann)[1].start).toEqual(then);
  expect([secrets(null), secrets(table.bob)]).toEqual([['Rude'], ['Rude', 'Spiders']]);
  expect(secrets(table.gm)).toHaveLength(5);

  gm({ type: 'duel.cancel' });
  gm({ type: 'chat.hide', seq });
  gm({ type: 'boundary.remove', boundaryId });
  gm({ type: 'character.assign', characterId: a, seatId: table.bob });
  expect([secrets(table.ann), secrets(table.bob)]).toEqual([[], ['"faceDown":{"']]);
  const [first] = episodeLogs(table, table.ann);
  expect(first.events.find((event) => event.seq === seq)).toMatchObject({ dice: [8], narration: '' });
  expect(first.events.filter(({ type }) => /ended|boundary/.test(type))).toEqual([]);
});

test("D10: a team's members share its record, also from a side duel", () => {
  const { table, gm, start, npc } = rivals();
  const [c, d, e] = [npc(), npc(), npc()];
  start();
  start({ duelists: [c, d], partners: [[e], []], alongside: true });
  gm({ type: 'duel.concede', characterId: d });
  expect(
    recordsOf(table.logOf(null)).map(({ characterId, wins, losses }) => [characterId, wins, losses]),
  ).toEqual([
    [c, 1, 0],
    [e, 1, 0],
    [d, 0, 1],
  ]);
});

test('a champion is in the records and the recap, unless the final was taken back', () => {
  const { table, a, b, gm, npc } = rivals();
  gm({ type: 'tournament.open', title: 'Cup', format: 'knockout', entrants: [a, b, npc()] });
  const award = (winner) => {
    const { id } = Object.values(table.view.tournament.matches).find(
      ({ over, sides }) => !over && !sides.includes(null),
    );
    gm({ type: 'match.award', matchId: id, winner });
    return id;
  };
  award(b);
  gm({ type: 'match.reopen', matchId: award(a) });
  expect(finishedTournaments(table.logOf(null))).toEqual([]);
  award(b);
  expect(finishedTournaments(table.logOf(null))).toMatchObject([{ champion: b }]);
  expect(endAndRecap(table).headlines).toMatchObject([{ champion: b }]);
});

test('a recap tells of a duel that is to be continued, in each episode that it outlasts', () => {
  const { table, a, gm, start } = rivals();
  const seq = start();
  expect(endAndRecap(table).duels).toMatchObject([{ type: 'duel.started', seq }]);
  expect(endAndRecap(table).duels).toMatchObject([{ type: 'duel.started', seq }]);
  gm({ type: 'duel.concede', characterId: a });
  expect(endAndRecap(table).duels).toMatchObject([{ type: 'duel.ended' }]);
});

test('a recap lists a handout once, under its last title', () => {
  const { table, gm } = rivals();
  const handoutId = table.make(table.gm, { type: 'handout.write', title: 'Map' });
  gm({ type: 'handout.reveal', handoutId });
  gm({ type: 'handout.reveal', handoutId });
  gm({ type: 'handout.edit', handoutId, title: 'Chart' });
  expect(endAndRecap(table).reveals).toMatchObject([{ handout: { title: 'Chart' } }]);
});

test('a recap leaves out a handout that was deleted', () => {
  const { table, gm } = rivals();
  const handoutId = table.make(table.gm, { type: 'handout.write', title: 'Map' });
  gm({ type: 'handout.reveal', handoutId });
  gm({ type: 'handout.delete', handoutId });
  expect(endAndRecap(table)).toEqual({});
});

function injured(rerolls) {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, ...Array(rerolls).fill(1));
  if (t.character(t.a).pending) t.accept(t.a);
  const correct = (changes) => t.send(t.gm, { type: 'character.correct', characterId: t.a, ...changes });
  return { t, correct, injury: t.character(t.a).injuries[0] };
}

test('a recap tells of no death or injury that the GM has corrected away', () => {
  const { t, correct } = injured(3);
  t.act({ type: 'character.die', characterId: t.a });
  correct({ dead: false, injuries: [] });
  expect(endAndRecap(t)).toEqual({});
});

test('a recap tells of an injury as it was corrected, and of a correction that was undone not at all', () => {
  const { t, correct, injury } = injured(3);
  correct({ injuries: [{ ...injury, severity: 'serious' }], incapacitated: false });
  correct({ injuries: [] });
  t.undo();
  const [told] = endAndRecap(t).injuries;
  expect([told.injury.severity, told.incapacitated]).toEqual(['serious', undefined]);
});

test('a recap still tells of an injury that healed before a correction, or that one listed without its id', () => {
  const healed = injured(1);
  healed.t.act({
    type: 'injury.edit',
    characterId: healed.t.a,
    injuryId: healed.injury.id,
    note: 'Paper cut',
  });
  healed.t.send(healed.t.gm, { type: 'scene.end' });
  healed.correct({ injuries: [] });
  const listed = injured(2);
  listed.correct({ injuries: [{ severity: listed.injury.severity }] });
  for (const { t } of [healed, listed]) expect(endAndRecap(t).injuries).toHaveLength(1);
});

function titleDuel() {
  const table = new TestTable('shadows-and-friendship');
  const sheet = sampleShadowsSheet({ role: 'plot-armored-protagonist' });
  const [holder, claimant] = [0, 1].map(() => table.make(table.gm, { type: 'character.create', sheet }));
  table.send(table.gm, { type: 'episode.end' });
  table.send(table.gm, { type: 'duel.start', duelists: [claimant, holder], stakes });
  return { table, holder, claimant, gm: (command) => table.send(table.gm, command) };
}

test('a new Protagonist heads the recap', () => {
  const { table, holder, claimant, gm } = titleDuel();
  gm({ type: 'duel.concede', characterId: holder });
  expect(Object.entries(endAndRecap(table))[0]).toMatchObject(['headlines', [{ characterId: claimant }]]);
});

test('a recap gives no title to a winner who had picked another role, also in a log of version 0.1', () => {
  const { table, holder, claimant, gm } = titleDuel();
  gm({ type: 'character.edit', characterId: claimant, sheet: { role: 'ancient-spirit' } });
  const { seq, at } = gm({ type: 'duel.concede', characterId: holder }).at(-1);
  const released = [
    { seq: seq + 0.1, at, type: 'title.held', characterId: claimant, loserId: holder },
    { seq: seq + 0.2, at, type: 'title.held', characterId: null },
  ];
  expect(endAndRecap(table, (log) => [...log, ...released]).headlines).toEqual([released[1]]);
});
