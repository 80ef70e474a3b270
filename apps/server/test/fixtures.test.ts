import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { commitmentOf, entryFromWire, rulesets, toWire } from '@plot-armor/referee';
import { Api } from '@plot-armor/client';
import { creationOf, readCharacterFile, writeCharacterFile } from '@plot-armor/protocol/character-file';
import { advance, emptyState } from '@plot-armor/referee/server';
import { TestTable } from '@plot-armor/referee/testing';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { realDice } from '../src/dice/real-dice';
import { openDatabase } from '../src/store/database';
import { copyEmptyDatabase } from '../src/testing/data-template';
import { emptyPostgres, POSTGRES } from './databases';
import { lineOf, summaryOf } from './fixtures/summary';
import { startNode } from './nodes';
import { Peer } from './peer';
import { http, makeRoom } from './tables';

// What earlier versions saved. A later version may add fields, so these compare with toMatchObject.
// If one fails, mend the code: the fixtures are never edited or made again.

const FIXTURES = new URL('fixtures/', import.meta.url);
const folders = readdirSync(FIXTURES).filter((name) => !name.includes('.'));

async function restore(dump) {
  const dataDir = mkdtempSync(join(tmpdir(), 'plot-armor-fixture-'));
  const databaseUrl = POSTGRES && (await emptyPostgres('fixture'));
  if (databaseUrl) {
    const sql = postgres(databaseUrl, { max: 1 });
    await sql.unsafe(dump);
    await sql.end();
  } else {
    await copyEmptyDatabase(dataDir);
    const client = await PGlite.create(join(dataDir, 'postgres'));
    await client.exec(dump);
    await client.close();
  }
  const database = await openDatabase({ databaseUrl, dataDir });
  onTestFinished(() => database.close().then(() => rmSync(dataDir, { recursive: true })));
  return database;
}

/** toMatchObject lets a record gain entries too, which here would be a leak or a ghost. */
function expectView(view, saved) {
  expect(view).toMatchObject(saved);
  for (const [part, record] of Object.entries(saved))
    if (record?.constructor === Object && !['room', 'settings', 'time', 'duel'].includes(part))
      expect(Object.keys(view[part]).sort()).toEqual(Object.keys(record).sort());
}

/** The GM's export still holds all that the saved one did, and the room takes commands. */
async function expectWhole({ url }, key, file) {
  const { body: now } = await http(url, `GET /api/rooms/${key.roomId}/export`, { key: key.token });
  expect(now.entries.slice(0, file.entries.length)).toMatchObject(file.entries);
  expect(now.pictures).toEqual(file.pictures);
  expect(now.pictures.length).toBeGreaterThanOrEqual(2);
  const gm = await Peer.join(url, key);
  await gm.do('episode.end');
  return gm.events;
}

const readerOf = (folder) => (name) => readFileSync(new URL(`${folder}/${name}`, FIXTURES), 'utf8');

describe.each(folders)('the fixtures of %s', (folder) => {
  const read = readerOf(folder);
  const expected = JSON.parse(read('expected.json'));

  test.each(rulesets)('the room file of %s imports whole', async (ruleset) => {
    const node = await startNode();
    const api = new Api({ url: node.url });
    const text = read(`${ruleset}.json`);
    const { status, body: made } = await http(node.url, 'POST /api/rooms/import', { body: text });
    expect(status).toBe(201);
    for (const { you, view } of expected[ruleset].readers) {
      const token = [made, ...made.seats].find(({ seatId }) => seatId === you)?.token ?? made.watchKey;
      // Like a whisper, a seat's own notes are not read through the new link that an import gives it.
      const { seatNotes, ...shared } = view;
      expectView((await api.view({ roomId: made.roomId, token })).value.view, shared);
    }
    await expectWhole(node, { roomId: made.roomId, token: made.token }, JSON.parse(text));
  });

  test('the database opens whole, and its links and dice secrets still hold', async () => {
    const node = await startNode({ database: await restore(read('database.sql')), dice: realDice });
    const api = new Api({ url: node.url });
    if (expected.ladder) expect((await api.view(expected.ladder)).value.view.room.purpose).toBe('ladder');
    for (const ruleset of rulesets) {
      const subscriptions = await node.app.store.push.ofRoom(expected[ruleset].roomId);
      expect(subscriptions).toHaveLength(expected.pushKey ? 1 : 0);
      const { roomId, invite, readers } = expected[ruleset];
      for (const { token, view, seqs, lines } of readers) {
        expectView((await api.view({ roomId, token })).value.view, view);
        const { events } = (await api.wholeLog({ roomId, token })).value;
        expect(events.map(({ seq }) => seq)).toEqual(seqs);
        if (lines) expect(events.map(toWire).map(lineOf)).toEqual(lines);
      }
      if (expected[ruleset].share)
        expect((await api.shared({ roomId, token: expected[ruleset].share })).ok).toBe(true);
      expect((await api.invite(roomId, invite)).ok).toBe(true);
      const file = JSON.parse(read(`${ruleset}.json`));
      const { token } = readers.find(({ you, view }) => you === view.gm);
      const events = await expectWhole(node, { roomId, token }, file);
      const { commitment } = file.entries.findLast(({ event }) => event.type === 'dice.committed').event;
      expect(commitmentOf(events.find(({ type }) => type === 'dice.published').secret)).toBe(commitment);
    }
  });
});

test('a database that holds its pictures in pieces gives them back whole', async () => {
  const read = readerOf('v3');
  const pieces = readFileSync(new URL('v3-pieces.sql', FIXTURES), 'utf8');
  const node = await startNode({ database: await restore(read('database.sql') + pieces), dice: realDice });
  for (const ruleset of rulesets) {
    const { roomId, readers } = JSON.parse(read('expected.json'))[ruleset];
    const { token } = readers.find(({ you, view }) => you === view.gm);
    await expectWhole(node, { roomId, token }, JSON.parse(read(`${ruleset}.json`)));
  }
});

// The first release had no duels side by side, no adventures, and no fixture of a character.
describe.each(folders.filter((folder) => !folder.startsWith('v1')))('the fixtures of %s', (folder) => {
  const read = readerOf(folder);
  const expected = JSON.parse(read('expected.json'));

  test.each(rulesets)(
    'each stored undo of %s leaves on the stages the duels that it left then',
    (ruleset) => {
      const undos = new Map<number, any>(expected[ruleset].undos.map(({ seq, ...duels }) => [seq, duels]));
      expect(undos.size).toBeGreaterThan(10);
      let state = emptyState;
      for (const entry of JSON.parse(read(`${ruleset}.json`)).entries) {
        state = advance(state, entryFromWire(entry));
        if (undos.has(state.seq)) expectView(state.view, undos.get(state.seq));
      }
    },
  );

  test.each(rulesets)('the adventure of %s loads whole', async (ruleset) => {
    const room = await makeRoom(await startNode(), { ruleset });
    const body = read(`${ruleset}.adventure.json`);
    expect((await room.call('POST /adventure', { key: room.keys.gm, body })).status).toBe(200);
    expect(summaryOf(await room.view(room.keys.gm))).toMatchObject(expected[ruleset].adventure);
  });

  test.each(rulesets)('the character of %s joins a table whole', async (ruleset) => {
    const text = read(`${ruleset}.character.json`);
    const file = await readCharacterFile([Buffer.from(text)], ruleset);
    const pictures = new Map(file.pictures.map(({ id, data }) => [id, data]));
    const sameIds = new Map(file.pictures.map(({ id }) => [id, id]));
    const table = new TestTable(ruleset);
    const id = table.make(table.ann, { type: 'character.create', ...creationOf(file, sameIds) });
    const again = await writeCharacterFile(table.view, table.view.characters[id], async (id) =>
      pictures.get(id),
    );
    const { version, ...saved } = JSON.parse(text);
    expect(JSON.parse(again)).toMatchObject(saved);
  });
});
