import { deckOf, rulesets } from '@plot-armor/referee';
import {
  RandomPlayer,
  sampleCardGamesSheet,
  sampleShadowsSheet,
  TestTable,
} from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { creationOf, readCharacterFile, writeCharacterFile } from './character';

const [CARD_GAMES, SHADOWS] = rulesets;
const PICTURE = 'a-picture-of-a-secret-trap';
const write = (view, id, picture = async (each) => btoa(each)) =>
  writeCharacterFile(view, view.characters[id], picture);
const read = (text, ruleset = CARD_GAMES) => readCharacterFile([Buffer.from(text)], ruleset);

function tableWithDeck() {
  const table = new TestTable(CARD_GAMES);
  const cards = [{ name: 'Oubliette', kind: 'trap', trigger: 'They gloat', copies: 3, picture: PICTURE }];
  return {
    table,
    id: table.make(table.ann, { type: 'character.create', sheet: sampleCardGamesSheet(), cards }),
  };
}

test.each(rulesets)(
  'every character of a random room of %s moves to another room with its deck',
  async (ruleset) => {
    const old = new RandomPlayer(new TestTable(ruleset, 'move'), 'move').play(600);
    const ids = Object.keys(old.view.characters);
    expect(ids.length).toBeGreaterThan(1);
    for (const id of ids) {
      const text = await write(old.view, id);
      const file = await read(`\uFEFF${text}`, ruleset);
      const sameIds = new Map(file.pictures.map(({ id }) => [id, id]));
      const table = new TestTable(ruleset);
      const newId = table.make(table.ann, { type: 'character.create', ...creationOf(file, sameIds) });
      expect(table.view.characters[newId].sheet).toEqual(old.view.characters[id].sheet);
      expect(table.view.characters[newId].look).toEqual(old.view.characters[id].look);
      expect(table.view.characterLines[newId]).toEqual(old.view.characterLines[id]);
      expect(deckOf(table.view, newId)).toHaveLength(deckOf(old.view, id).length);
      expect(await write(table.view, newId)).toBe(text);
    }
  },
);

test("an NPC's lines are in the GM's file of it, and in nobody else's", async () => {
  const table = new TestTable(SHADOWS);
  const lines = { move: ['Go, {card}!'] };
  const id = table.make(table.gm, { type: 'character.create', sheet: sampleShadowsSheet(), lines });
  const linesFor = async (seatId) => (await read(await write(table.viewOf(seatId), id), SHADOWS)).lines;
  expect([await linesFor(table.gm), await linesFor(table.ann)]).toEqual([lines, undefined]);
});

test("a file holds its cards' pictures, and only the cards that its writer knows", async () => {
  const { table, id } = tableWithDeck();
  const own = await read(await write(table.viewOf(table.ann), id));
  expect(own).toMatchObject({
    cards: [{ name: 'Oubliette', copies: 3 }],
    pictures: [{ id: PICTURE, data: btoa(PICTURE) }],
  });
  for (const seatId of [table.bob, null])
    expect(await read(await write(table.viewOf(seatId), id))).toMatchObject({ cards: [], pictures: [] });
});

test('expressions and named cards move to another room, less an expression whose picture is gone', async () => {
  const [old, table] = [new TestTable(SHADOWS), new TestTable(SHADOWS)];
  const id = old.make(old.ann, {
    type: 'character.create',
    sheet: sampleShadowsSheet({ cards: ['Paper Sun'] }),
    expressions: [
      { label: 'smug', picture: PICTURE },
      { label: 'sad', picture: 'a-picture-that-was-deleted' },
    ],
  });
  const text = await write(old.view, id, async (each) => (each === PICTURE ? btoa(each) : undefined));
  const creation = creationOf(await read(text, SHADOWS), new Map([[PICTURE, 'the-same-picture-once-more']]));
  const newId = table.make(table.ann, { type: 'character.create', ...creation });
  expect(table.view.characters[newId]).toMatchObject({
    sheet: { cards: ['Paper Sun'] },
    expressions: [{ label: 'smug', picture: 'the-same-picture-once-more' }],
  });
});

test('a picture that the room lacks is left out, so that the file still imports', async () => {
  const { table, id } = tableWithDeck();
  expect((await read(await write(table.view, id, async () => undefined))).cards[0].picture).toBeNull();
});

test.each([
  [(file) => (file.version = 3), { code: 'file_newer' }],
  [(file) => (file.format = 'plot-armor-room'), { code: 'file_is_room' }],
  [(file) => (file.sheet.number = 12), { code: 'file_invalid', where: 'sheet.number' }],
  [(file) => (file.cards[0].trigger = ''), { where: 'cards.0.trigger', fault: { code: 'trigger_needed' } }],
  [(file) => file.cards.push(file.cards[0]), { where: 'cards.1.copies', fault: { code: 'too_many_copies' } }],
  [(file) => file.pictures.pop(), { code: 'file_unknown_id', where: 'cards.0.picture' }],
])('a bad file is refused: %s', async (edit, fault) => {
  const { table, id } = tableWithDeck();
  const file = JSON.parse(await write(table.view, id));
  edit(file);
  await expect(read(JSON.stringify(file))).rejects.toMatchObject({ fault });
});

test('every fault of a file is named, of whatever kind', async () => {
  const { table, id } = tableWithDeck();
  const file = JSON.parse(await write(table.view, id));
  Object.assign(file.sheet, { name: '', number: 12 });
  file.cards.push({ ...file.cards[0], picture: null }, { name: 'Pit', kind: 'trap', copies: 1 });
  file.pictures = [];
  const { faults } = await read(JSON.stringify(file)).catch((error) => error);
  expect(faults.map(({ where }) => where).sort()).toEqual([
    'cards.0.picture',
    'cards.1.copies',
    'cards.2.trigger',
    'sheet.name',
    'sheet.number',
  ]);
});

test("a file's character is created with its pictures' new ids", async () => {
  const { table, id } = tableWithDeck();
  const file = await read(await write(table.view, id));
  expect(creationOf(file, new Map([[PICTURE, 'new']]))).toEqual({
    sheet: file.sheet,
    portrait: null,
    cards: [{ ...file.cards[0], picture: 'new' }],
  });
});

test('a character of the other game is refused', async () => {
  const { table, id } = tableWithDeck();
  await expect(read(await write(table.view, id), SHADOWS)).rejects.toMatchObject({
    fault: { code: 'file_other_game' },
  });
});

test('injuries move with a character, and relationships find their namesakes on the stage', async () => {
  const { table: old, id } = tableWithDeck();
  const create = (table, name, more = {}) =>
    table.make(table.gm, { type: 'character.create', sheet: sampleCardGamesSheet({ name }), ...more });
  const rook = create(old, 'Crow');
  old.send(old.ann, { type: 'relationship.add', characterId: id, kind: 'secretCrush', toId: rook });
  old.send(old.ann, { type: 'relationship.add', characterId: id, kind: 'rival', toName: 'Mole' });
  old.send(old.gm, { type: 'character.edit', characterId: rook, sheet: { name: 'Rook' } });
  old.send(old.gm, {
    type: 'character.correct',
    characterId: id,
    injuries: [{ severity: 'grave', note: 'No soul' }],
  });
  const file = await read(await write(old.viewOf(old.ann), id));
  expect(await write(old.viewOf(old.bob), id)).not.toMatch(/secretCrush/);

  const table = new TestTable(CARD_GAMES);
  const namesake = create(table, 'Rook');
  create(table, 'Mole', { hidden: true });
  const newId = table.make(table.ann, { type: 'character.create', ...creationOf(file, new Map()) });
  expect(table.viewOf(null).characters[newId].injuries).toMatchObject([
    { severity: 'grave', note: 'No soul' },
  ]);
  expect(Object.values(table.viewOf(table.ann).relationships)).toMatchObject([
    { kind: 'secretCrush', toId: namesake, secret: true },
    { kind: 'rival', toId: null, toName: 'Mole' },
  ]);
  expect(Object.values(table.viewOf(table.bob).relationships)).toMatchObject([{ kind: 'rival' }]);
});

test('a file is written as version 2, and one of version 1 is still read', async () => {
  const { table, id } = tableWithDeck();
  const file = JSON.parse(await write(table.view, id));
  expect(file.version).toBe(2);
  const old = Buffer.from(JSON.stringify({ ...file, version: 1 }));
  expect(await readCharacterFile([old], file.ruleset)).toMatchObject({ version: 1, sheet: file.sheet });
});
