import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  deckOf,
  inOrder,
  isNews,
  limits,
  picturesIn,
  rulesets,
  runSheetOf,
  sidesOf,
} from '@plot-armor/referee';
import { decideAll, inconsistencies, keepPicture, openRoom, takeSeat } from '@plot-armor/referee/server';
import {
  RandomPlayer,
  sampleCardGamesSheet,
  sampleShadowsSheet,
  TestTable,
} from '@plot-armor/referee/testing';
import { describe, expect, test } from 'vitest';
import { ADVENTURE_PARTS, TABLE_PARTS } from '../../table-parts';
import {
  adventureOf,
  contentsOf,
  nextTableOf,
  readAdventureFile,
  stepsOf,
  writeAdventureFile,
} from './index';

const [CARD_GAMES, SHADOWS] = rulesets;
const STAKES = { win: 'The gate opens', lose: 'It stays shut' };
const sheet = (name) => sampleCardGamesSheet({ name });
const read = (file, ruleset = CARD_GAMES) =>
  readAdventureFile([Buffer.from(typeof file === 'string' ? file : JSON.stringify(file))], ruleset);
const faultsOf = (file, ruleset?) =>
  read(file, ruleset).then(
    () => [],
    ({ faults }) => faults,
  );
const byHand = (fields) => ({ format: 'plot-armor-adventure', version: 1, ruleset: CARD_GAMES, ...fields });
const named = (view, name) => inOrder<any>(view.characters).find((each) => each.name === name);

async function save({ view }, parts: any = ADVENTURE_PARTS, choice = {}) {
  const adventure = await adventureOf({ view, stored: picturesIn(view), ...choice }, parts);
  let text = '';
  for await (const piece of writeAdventureFile(adventure, async (id) => btoa(id))) text += piece;
  return text;
}

function carryOut(table, steps) {
  for (const { seatId, commands } of steps) {
    const withIds = commands.map((command) => ({ id: randomUUID(), ...command }));
    table.commit(decideAll(table.state, { seatId, commands: withIds, ...table.inputs }));
  }
  expect(inconsistencies(table.state)).toEqual([]);
  return table;
}

function newIds() {
  const ids = new Map();
  return (key) => ids.get(key) ?? ids.set(key, randomUUID()).get(key);
}

async function load(table, text) {
  const file = await read(text, table.view.room.ruleset);
  const pictures = new Map(file.pictures.map(({ id }) => [id, id]));
  return carryOut(table, stepsOf(file, table.view, { idAt: newIds(), pictures, withSettings: true }));
}

async function next(old, parts: any = TABLE_PARTS, maker = old.view.gm || old.view.host) {
  const [view, newId] = [old.viewOf(maker), newIds()];
  const { seats, steps } = await nextTableOf({
    view,
    maker,
    parts,
    newId,
    stored: picturesIn(view),
  });
  const table = new TestTable(view.room.ruleset);
  const room = { ...view.room, practice: undefined, name: 'GM', gm: view.gm !== '' };
  table.commit(openRoom({ ...room, seatId: newId(maker), tokenHash: 'gm' }, table.inputs));
  for (const { id, name } of seats)
    table.commit(takeSeat(table.state, { seatId: newId(id), name, tokenHash: id }, table.inputs));
  return { table: carryOut(table, steps), newId };
}

/** Ann's Vesper has a secret crush on the Baron, who is on the stage. The Mole is hidden. */
function campaign() {
  const t = new TestTable(CARD_GAMES);
  const cards = [{ name: 'Heron', kind: 'creature', copies: 2 }];
  const injuries = [{ severity: 'minor' }, { severity: 'grave', kind: 'social', note: 'Disowned' }];
  const create = (by, name, more = {}) =>
    t.make(by, { type: 'character.create', sheet: sheet(name), ...more });
  const vesper = create(t.ann, 'Vesper', { cards, injuries });
  const [baron, mole] = [create(t.gm, 'Baron'), create(t.gm, 'Mole', { hidden: true })];
  t.send(t.ann, { type: 'relationship.add', characterId: vesper, kind: 'secretCrush', toId: baron });
  t.send(t.gm, { type: 'relationship.add', characterId: baron, kind: 'rival', toId: vesper });
  t.send(t.gm, { type: 'relationship.add', characterId: mole, kind: 'secretlyHated', toId: baron });
  t.send(t.gm, { type: 'character.note', characterId: mole, text: 'Works for the moon' });
  const handoutId = t.make(t.gm, { type: 'handout.write', title: 'Letter' });
  const itemId = t.make(t.gm, { type: 'prep.add', plan: { kind: 'handout', handoutId } });
  t.send(t.gm, { type: 'prep.go', itemId });
  t.send(t.gm, {
    type: 'prep.add',
    plan: { kind: 'duel', sides: [[vesper], [baron, mole]], stakes: STAKES },
  });
  t.send(t.gm, {
    type: 'prep.add',
    plan: { kind: 'contest', contest: 'opposed', characters: [vesper, baron], stakes: STAKES },
  });
  return { t, vesper, baron, mole };
}

test("an NPC's lines travel in an adventure and to the next table", async () => {
  const old = new TestTable('shadows-and-friendship');
  const lines = { opening: ['Hello, {foe}.'], move: ['Go, {card}!'] };
  old.make(old.gm, { type: 'character.create', sheet: sampleShadowsSheet(), lines });
  for (const { view } of [
    await load(new TestTable('shadows-and-friendship'), await save(old)),
    (await next(old)).table,
  ])
    expect(Object.values(view.characterLines)).toEqual([lines]);
});

test('looks, backdrops and an emptied stage travel in an adventure and to the next table', async () => {
  const old = new TestTable(CARD_GAMES);
  const look = { kind: 'fox', hat: 'crown' };
  old.send(old.gm, { type: 'character.create', sheet: sheet('Baron'), look });
  const chase = { kind: 'conflict', characterId: null, stakes: STAKES, backdrop: 'highway', present: [] };
  const plans = [{ kind: 'scene', title: 'Late', backdrop: 'shop-night' }, chase];
  for (const plan of plans) old.send(old.gm, { type: 'prep.add', plan });
  for (const { view } of [await load(new TestTable(CARD_GAMES), await save(old)), (await next(old)).table]) {
    expect(named(view, 'Baron').look).toEqual(look);
    expect(runSheetOf(view).map(({ plan }) => plan)).toMatchObject(plans);
  }
});

describe('an adventure', () => {
  test.each(rulesets)(
    'saved from a random room of %s loads, unseen, and saves as the same file',
    async (ruleset) => {
      const old = new RandomPlayer(new TestTable(ruleset, 'adventure'), 'adventure').play(600);
      const text = await save(old);
      const table = await load(new TestTable(ruleset), text);
      const [before, after] = [JSON.parse(text), JSON.parse(await save(table))];
      expect(before.npcs.length).toBeGreaterThan(0);
      expect(after).toEqual({ ...before, title: 'Test table' });
      expect(table.viewOf(table.ann)).toMatchObject({ characters: {}, handouts: {} });
      const seen = table.logOf(table.ann).slice(new TestTable(ruleset).logOf(table.ann).length);
      expect(seen.filter(({ type }) => !['settings.changed', 'subjects.changed'].includes(type))).toEqual([]);
    },
  );

  test("holds nothing of a player's, and leaves their places open", async () => {
    const text = await save(campaign().t);
    expect(text).not.toMatch(/Vesper|Heron|Disowned|Ann/);
    expect(JSON.parse(text)).toMatchObject({
      npcs: [
        { sheet: { name: 'Baron' } },
        { notes: 'Works for the moon', relationships: [{ toName: 'Baron' }] },
      ],
      runSheet: [
        { handout: 'Letter' },
        { sides: [[], ['Baron', 'Mole']] },
        { characters: ['Baron'], open: true },
      ],
    });
  });

  test('holds only the parts that were chosen', async () => {
    const { t } = campaign();
    const file = await read(await save(t, ['runSheet']));
    expect(file).toMatchObject({
      npcs: [],
      handouts: [],
      runSheet: [{ plan: { sides: [[], []] } }, { plan: { characters: [] } }],
    });
    expect(file.settings).toBeUndefined();
    await expect(save(t, ['pictures'])).rejects.toMatchObject({ fault: { code: 'file_nothing_chosen' } });
  });

  test("takes the GM's library with its names, as a new table does", async () => {
    const t = new TestTable(CARD_GAMES);
    t.send(t.gm, { type: 'picture.keep', picture: 'a-picture-for-later-on', name: 'The moon' });
    for (const table of [await load(new TestTable(CARD_GAMES), await save(t)), (await next(t)).table])
      expect(inOrder(table.view.library)).toMatchObject([{ id: 'a-picture-for-later-on', name: 'The moon' }]);
  });

  test('loaded twice has two casts, and each run sheet keeps to its own, also when it is saved again', async () => {
    const text = await save(campaign().t);
    const twice = await load(await load(new TestTable(CARD_GAMES), text), text);
    const { view } = await load(new TestTable(CARD_GAMES), await save(twice));
    const duels = runSheetOf(view).flatMap(({ plan }) => (plan.kind === 'duel' ? plan.sides[1] : []));
    expect(duels).toEqual(inOrder<any>(view.characters).map(({ id }) => id));
    expect(duels).toHaveLength(4);
  });

  test("written by hand needs few fields, takes text as lines, and adds to the GM's notes once", async () => {
    const table = new TestTable(CARD_GAMES);
    table.send(table.gm, { type: 'notes.write', text: 'Mine' });
    const file = byHand({
      notes: ['One', 'Two'],
      npcs: [{ sheet: sheet('Dr Zoë') }],
      runSheet: [{ kind: 'conflict', character: ' Dr\u00a0Zoë\u200b'.normalize('NFD'), stakes: STAKES }],
    });
    const { view } = await load(await load(table, file), file);
    expect(view.notes).toBe('Mine\n\nOne\nTwo');
    expect(runSheetOf(view)[0].plan).toMatchObject({ characterId: named(view, 'Dr Zoë').id });
  });

  test('takes an empty optional field as left out', async () => {
    const file = await read(
      byHand({
        title: '',
        npcs: [{ key: ' ', sheet: sheet('Baron'), portrait: '', notes: null }],
        runSheet: [{ kind: 'scene' }, { kind: 'conflict', character: '', stat: '', stakes: STAKES }],
      }),
    );
    expect(file.runSheet).toMatchObject([
      { plan: { title: '' } },
      { plan: { characterId: null, stat: null } },
    ]);
  });

  /** Prepares one item with Ann's Vesper, and runs it at another table, where Bob's Rook steps up. */
  async function runElsewhere(planWith) {
    const { t, ...cast } = campaign();
    t.send(t.gm, { type: 'prep.add', plan: planWith(cast) });
    const table = await load(new TestTable(CARD_GAMES), await save(t));
    const rook = table.make(table.bob, { type: 'character.create', sheet: sheet('Rook') });
    table.send(table.gm, { type: 'prep.go', itemId: runSheetOf(table.view).at(-1).id, stepUp: [[rook]] });
    return { view: table.view, names: (ids) => ids.map((id) => table.view.characters[id].name) };
  }

  test.each([
    [({ baron, vesper }) => [baron, vesper], { win: 'Baron wins', lose: 'The hero wins' }],
    [({ baron, vesper }) => [vesper, baron], { win: 'The hero wins', lose: 'Baron wins' }],
  ])('keeps the stakes of a contest with the side that they were written for: %#', async (order, stakes) => {
    const { view, names } = await runElsewhere((cast) => ({
      kind: 'contest',
      contest: 'opposed',
      characters: order(cast),
      stakes,
    }));
    const [contest] = inOrder<any>(view.contests);
    expect([names(contest.characters), contest.stakes]).toEqual([
      ['Rook', 'Baron'],
      { win: 'The hero wins', lose: 'Baron wins' },
    ]);
  });

  test("keeps a player's NPC ally in a team duel", async () => {
    const { view, names } = await runElsewhere(({ vesper, baron, mole }) => ({
      kind: 'duel',
      sides: [[baron], [vesper, mole]],
      stakes: STAKES,
    }));
    expect(sidesOf(view.duel).map(names)).toEqual([['Baron'], ['Rook', 'Mole']]);
  });

  test('has every fault named', async () => {
    const file = byHand({
      setings: {},
      settings: { armorByRole: false },
      npcs: [
        { sheet: { ...sheet('Twin'), number: 12 }, portrait: 'a-picture-that-is-not-packed' },
        { sheet: sheet('Twin'), cards: Array(2).fill({ name: 'Owl', kind: 'spell', copies: 3 }) },
        null,
      ],
      handouts: [{ title: '\u3164' }],
      runSheet: [
        { kind: 'duel', sides: [['Twin'], ['Nobody']], stakes: { win: 'Yes' } },
        { kind: 'conflict', stat: 'shadows', stakes: STAKES },
        { kind: 'handout', handout: 'Map' },
        { kind: 'picnic' },
      ],
    });
    expect(
      (await faultsOf(file)).map(({ where, code, fault }) => `${where} ${fault?.code ?? code}`).sort(),
    ).toEqual([
      'handouts.0.title required',
      'npcs.0.portrait file_unknown_id',
      'npcs.0.sheet.number too_big',
      'npcs.1.cards.1.copies too_many_copies',
      'npcs.2 required',
      'runSheet.0.sides.0.0 file_ambiguous_name',
      'runSheet.0.sides.1.0 file_unknown_name',
      'runSheet.0.stakes.lose required',
      'runSheet.1.stat not_a_choice',
      'runSheet.2.handout file_unknown_name',
      'runSheet.3.kind wrong_type',
      'setings unknown_field',
      'settings.armorByRole unknown_field',
    ]);
  });

  test.each([
    [
      { ruleset: SHADOWS, npcs: [{ sheet: sampleShadowsSheet() }] },
      { code: 'file_for_game', ruleset: SHADOWS },
    ],
    [{ format: 'plot-armor-room' }, { code: 'file_is_room' }],
    [{ format: 'plot-armor-character' }, { code: 'file_is_character' }],
    [{ version: 2, npcs: [7] }, { code: 'file_newer' }],
    [{}, { code: 'file_empty' }],
    [{ npcs: {} }, { where: 'npcs' }],
    [
      { runSheet: Array(limits.runSheet + 1).fill({ kind: 'scene', title: '' }) },
      { where: 'runSheet', fault: { values: { max: 100 } } },
    ],
    [
      { handouts: Array(100).fill({ title: 'Tome', text: '書'.repeat(9000) }) },
      { code: 'file_too_much_text' },
    ],
  ])('is refused for one reason: %#', async (fields, fault) => {
    expect(await faultsOf(byHand(fields))).toMatchObject([fault]);
  });
});

describe('a new table', () => {
  test.each(rulesets.flatMap((ruleset) => [true, false].map((gm) => [ruleset, gm] as const)))(
    'is made from a random room of %s (GM: %s), with the same sheets and decks',
    async (ruleset, gm) => {
      const old = new RandomPlayer(new TestTable(ruleset, 'next', gm), 'next').play(600);
      const { table, newId } = await next(old);
      const seen = old.viewOf(old.view.gm || old.view.host);
      const moved = inOrder(seen.characters).filter(({ id }) => newId(id) in table.view.characters);
      const cards = (view, id) => deckOf(view, id).map(({ name, copies, text }) => [name, copies, text]);
      expect(moved.length).toBeGreaterThan(0);
      expect(table.view.settings).toEqual(old.view.settings);
      for (const { id, sheet, hidden } of moved) {
        expect(table.view.characters[newId(id)]).toMatchObject({ sheet, hidden });
        expect(cards(table.view, newId(id))).toEqual(cards(seen, id));
      }
    },
  );

  test('keeps owners, lasting injuries, relationships and who may know what', async () => {
    const { t, vesper, baron, mole } = campaign();
    t.send(t.bob, { type: 'boundary.add', kind: 'line', text: 'Spiders' });
    const { table, newId } = await next(t);
    expect(table.view.characters[newId(vesper)]).toMatchObject({
      seatId: newId(t.ann),
      injuries: [{ severity: 'grave', kind: 'social', note: 'Disowned' }],
    });
    const ties = (seatId) =>
      inOrder<any>(table.viewOf(newId(seatId)).relationships).map(({ kind, toId }) => [kind, toId]);
    expect(ties(t.ann)).toEqual([
      ['secretCrush', newId(baron)],
      ['rival', newId(vesper)],
    ]);
    expect(ties(t.bob)).toEqual([['rival', newId(vesper)]]);
    expect(JSON.stringify([table.viewOf(newId(t.bob)), table.logOf(newId(t.bob))])).not.toMatch(
      /Mole|Heron|moon|Crush/,
    );
    expect(inOrder(table.viewOf(newId(t.bob)).handouts)).toMatchObject([{ title: 'Letter' }]);
    expect(isNews(table.view, inOrder<any>(table.view.handouts)[0].revealedAt)).toBe(false);
    expect(inOrder(table.view.boundaries)).toMatchObject([{ text: 'Spiders' }]);
    expect(runSheetOf(table.view)).toMatchObject([
      { done: true },
      { done: false, plan: { sides: [[newId(vesper)], [newId(baron), newId(mole)]] } },
      { done: false },
    ]);
  });

  test('keeps a crush that was revealed in the open', async () => {
    const { t } = campaign();
    t.send(t.ann, { type: 'relationship.reveal', relationshipId: inOrder(t.view.relationships)[0].id });
    expect(inOrder((await next(t)).table.viewOf(null).relationships)[0]).toMatchObject({
      kind: 'secretCrush',
      secret: false,
    });
  });

  test('for other players starts with everything hidden and nothing ticked off', async () => {
    const { table } = await next(campaign().t, ADVENTURE_PARTS);
    const { seats, characters, handouts } = table.viewOf(null);
    expect([seats, characters, handouts].map((part) => Object.keys(part).length)).toEqual([1, 0, 0]);
    expect(runSheetOf(table.view).map(({ done }) => done)).toEqual([false, false, false]);
    expect(Object.keys(table.view.characters)).toHaveLength(2);
  });

  test('S6: keeps the protagonist who won the role', async () => {
    const t = new TestTable(SHADOWS);
    const hero = sampleShadowsSheet({ role: 'plot-armored-protagonist' });
    const first = t.make(t.ann, { type: 'character.create', sheet: sampleShadowsSheet() });
    const holder = t.make(t.bob, { type: 'character.create', sheet: hero });
    t.send(t.ann, { type: 'character.edit', characterId: first, sheet: { role: hero.role } });
    const { table, newId } = await next(t);
    expect([table.view.protagonist, ...Object.keys(table.view.claims)]).toEqual([
      newId(holder),
      newId(first),
    ]);
  });
});

describe("the first group's story", () => {
  const PICTURE = 'a-drawing-by-ann-herself';

  /** The group has uncovered two secrets of the Baron's, and has left its marks on him. */
  function played() {
    const { t, baron, vesper } = campaign();
    for (const tie of [{ kind: 'secretCrush' }, { kind: 'rival', secret: true }]) {
      const relationshipId = t.make(t.gm, {
        type: 'relationship.add',
        characterId: baron,
        toName: 'Moon',
        ...tie,
      } as any);
      t.send(t.gm, { type: 'relationship.reveal', relationshipId });
    }
    const rook = t.make(t.bob, { type: 'character.create', sheet: sheet('Rook') });
    t.send(t.gm, { type: 'character.assign', characterId: rook, seatId: null });
    t.send(t.gm, { type: 'relationship.add', characterId: baron, kind: 'rival', toName: 'Rook\u200b' });
    const handoutId = t.make(t.gm, { type: 'handout.write', title: 'For her eyes' });
    t.send(t.gm, { type: 'handout.reveal', handoutId, to: [t.ann] });
    t.commit(keepPicture(t.state, { seatId: t.ann, picture: PICTURE, name: 'Sketch' }, t.inputs));
    t.send(t.gm, { type: 'character.edit', characterId: baron, portrait: PICTURE });
    t.send(t.gm, {
      type: 'character.correct',
      characterId: baron,
      injuries: [{ severity: 'grave', note: 'Pushed off the pier' }],
    });
    const cardId = deckOf(t.view, vesper)[0].id;
    const offerId = t.make(t.ann, { type: 'card.offer', cardId, toId: baron });
    t.send(t.gm, { type: 'offer.accept', offerId });
    return t;
  }
  const STORY = ['Vesper', 'Rook', 'For her eyes', PICTURE, 'pier', 'Heron'];
  const foundIn = (text) => STORY.filter((words) => text.includes(words));

  test.each([
    ['an adventure', async (t) => load(new TestTable(CARD_GAMES), await save(t))],
    ['a new table for other players', async (t) => (await next(t, ADVENTURE_PARTS)).table],
  ])('stays out of %s, where its secrets are secret again', async (_, take) => {
    const { view } = await take(played());
    expect(foundIn(JSON.stringify(view))).toEqual([]);
    expect(inOrder<any>(view.relationships).filter(({ toName }) => toName === 'Moon')).toMatchObject([
      { kind: 'secretCrush', secret: true },
      { kind: 'rival', secret: true },
    ]);
  });

  test('goes to a new table with the same players', async () => {
    expect(foundIn(JSON.stringify((await next(played())).table.view))).toEqual(STORY);
  });

  test('is listed, and goes into an adventure where it is asked for', async () => {
    const t = played();
    const story = contentsOf(t.view, true).filter((content) => content.story);
    expect(story.map((content) => content.story)).toEqual([
      'formerCharacter',
      'privateHandout',
      'playersPicture',
      'relationship',
      'relationship',
      'injury',
      'gift',
    ]);
    expect(foundIn(await save(t, ADVENTURE_PARTS, { include: story.map(({ id }) => id) }))).toEqual(STORY);
  });

  test('is not all that can be left out', async () => {
    const { t, mole } = campaign();
    const file = await read(await save(t, ADVENTURE_PARTS, { exclude: [mole, runSheetOf(t.view)[0].id] }));
    expect([file.npcs.length, file.runSheet.map(({ plan }) => plan.kind)]).toEqual([1, ['duel', 'contest']]);
  });
});

const PILOTS = new URL('../../../../messages/pilots/', import.meta.url);
const pilotText = (ruleset, name) => readFileSync(new URL(`${ruleset}/${name}`, PILOTS), 'utf8');

describe.each(rulesets.filter((ruleset) => existsSync(new URL(ruleset, PILOTS))))(
  'the pilot of %s',
  (ruleset) => {
    const KEPT = ['key', 'kind', 'contest', 'stat', 'present', 'sides', 'handout', 'style', 'role'];
    /** All but its words. */
    const bones = (text) =>
      JSON.stringify(JSON.parse(text), (field, value) => {
        if (KEPT.includes(field)) return JSON.stringify(value);
        return typeof value === 'string' || typeof value?.[0] === 'string' ? '' : value;
      });

    test.each(readdirSync(new URL(ruleset, PILOTS)))(
      'loads from %s, and differs from the English only in words',
      async (name) => {
        const text = pilotText(ruleset, name);
        const items = runSheetOf((await load(new TestTable(ruleset), text)).view);
        expect(bones(text)).toBe(bones(pilotText(ruleset, 'en.json')));
        expect(items.filter(({ notes }) => !notes)).toEqual([]);
        expect(items.map(({ plan }) => plan)).toEqual(
          expect.arrayContaining([
            expect.objectContaining({ kind: 'contest' }),
            expect.objectContaining({
              sides: [[], [expect.any(String), expect.any(String)]],
              stakes: expect.objectContaining({ sealed: true }),
            }),
          ]),
        );
      },
    );
  },
);
