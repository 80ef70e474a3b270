import { rulesets } from '@plot-armor/referee';
import { advance, markImported, nextUndo, present, viewFor } from '@plot-armor/referee/server';
import { RandomPlayer, sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FILE_LIMITS } from './faults';
import { readRoomFile, roomFile, writeRoomFile } from './room';

async function exported(table, seatId = table.view.gm) {
  const source = { state: table.state, pages: [table.log], picture: async (id) => btoa(id) };
  let text = '';
  for await (const piece of writeRoomFile(source, seatId)) text += piece;
  return text;
}

function* chunked(file, size = 4096) {
  const bytes = Buffer.from(file);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const faultOf = (chunks) =>
  readRoomFile(chunks).then(
    () => null,
    (error) => error.fault ?? error,
  );

const TEXT = '幽闇 \uFEFF😀 "quoted" \\ é';
const PORTRAIT = 'portrait-of-a-hidden-rival';

/** The view after each undo that is left. */
function undoneViews(state) {
  return Array.from({ length: state.undoable }, () => {
    const { seqs } = nextUndo(state);
    state = advance(state, {
      event: { seq: state.seq + 1, at: 0, type: 'action.undone', seqs },
      audience: 'all',
    });
    return [seqs, state.view];
  });
}

/** A GM's file has no other seat's own notes. */
function withOnlyGmsNotes(table) {
  return { ...table.state, view: { ...table.view, seatNotes: table.viewOf(table.view.gm).seatNotes } };
}

function smallTable() {
  const table = new TestTable('childrens-card-games');
  const characterId = table.make(table.ann, { type: 'character.create', sheet: sampleCardGamesSheet() });
  table.send(table.ann, { type: 'chat.send', text: TEXT });
  table.send(table.ann, { type: 'chat.send', text: 'between us', to: [table.bob] });
  table.send(table.ann, { type: 'roll.make', characterId, stat: 'cardGames' }, 10);
  const sheet = sampleCardGamesSheet({ name: 'Masked' });
  table.send(table.gm, { type: 'character.create', sheet, hidden: true, portrait: PORTRAIT });
  return table;
}

test.each(rulesets)(
  'a random room of %s comes back with the same view and log for everyone',
  async (ruleset) => {
    const roundTrip = fc.asyncProperty(fc.nat(), fc.integer({ min: 100, max: 700 }), async (seed, steps) => {
      const table = new RandomPlayer(new TestTable(ruleset, `${seed}`), `${seed}`).play(steps);
      const { state, entries } = await readRoomFile(chunked(await exported(table)));
      table.state = withOnlyGmsNotes(table);
      expect(state.view).toEqual(table.view);
      expect(undoneViews(state)).toEqual(undoneViews(table.state));
      expect(state.keys).toEqual({ seats: {}, removed: {}, invite: '', watch: '' });
      const gmReads = new Set(table.logOf(table.view.gm).map(({ seq }) => seq));
      for (const seatId of [null, ...Object.keys(table.view.seats)]) {
        expect(viewFor(state, { seatId })).toEqual(table.viewOf(seatId));
        const before = table.logOf(seatId);
        expect(entries.flatMap((entry) => present(state, entry, { seatId }) ?? [])).toEqual(
          before.filter(({ seq }) => gmReads.has(seq)),
        );
        for (const lost of before.filter(({ seq }) => !gmReads.has(seq)))
          expect(table.log[lost.seq - 1].audience).toHaveProperty('whisper');
      }

      // Play goes on, and the room can move a second time.
      table.state = state;
      table.log.splice(0, Infinity, ...entries);
      table.commit(markImported(state, [], table.inputs));
      new RandomPlayer(table, 'after').play(30);
      expect((await readRoomFile(chunked(await exported(table)))).state.view).toEqual(
        withOnlyGmsNotes(table).view,
      );
    });
    await fc.assert(roundTrip, { numRuns: 8, seed: 6, endOnFailure: true });
  },
);

test("a GM's file has no key and nobody else's whisper; other files have no audience and no hidden picture", async () => {
  const table = smallTable();
  const gm = await exported(table);
  expect(gm).not.toMatch(/tokenHash|key\.salted|between us/);
  expect(roomFile.parse(JSON.parse(gm)).pictures).toEqual([{ id: PORTRAIT, data: btoa(PORTRAIT) }]);
  for (const seatId of [table.ann, null]) {
    const text = await exported(table, seatId);
    expect(text).not.toMatch(/audience|Masked|portrait-of/);
    const file = roomFile.parse(JSON.parse(text));
    expect(file).toMatchObject({ view: table.viewOf(seatId), pictures: [] });
    expect(file.entries.map(({ event }) => event)).toEqual(table.logOf(seatId));
    expect(await faultOf(chunked(text))).toEqual({ code: 'file_not_gm' });
  }
});

const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

test.each([
  [
    'indented, with a byte-order mark and CRLF',
    (file) => `\uFEFF${JSON.stringify(file, null, 4)}\n`.replaceAll('\n', '\r\n'),
  ],
  ['with its keys sorted', (file) => JSON.stringify(file, sortKeys)],
  ['in ASCII', (file) => JSON.stringify(file).replace(/[^ -~]/g, escaped)],
])('a file saved again %s reads the same, wherever its chunks end', async (_, resave) => {
  const file = JSON.parse(await exported(smallTable()));
  expect(file.entries.some(({ event }) => event.text === TEXT)).toBe(true);
  expect((await readRoomFile(chunked(resave(file), 1))).entries).toEqual(file.entries);
});

describe('a bad file is refused with what is wrong and where', async () => {
  const text = await exported(smallTable());
  const at = (type) => JSON.parse(text).entries.findIndex(({ event }) => event.type === type);
  const [chat, roll, created] = ['chat.sent', 'roll.made', 'character.created'].map(at);
  const edited = (edit, replacer?) => {
    const file = JSON.parse(text);
    edit(file);
    return JSON.stringify(file, replacer);
  };
  const put = (event, audience = 'all') =>
    edited(
      (file) =>
        (file.entries[chat] = { event: { seq: file.entries[chat].event.seq, at: 0, ...event }, audience }),
    );
  const { seatId } = JSON.parse(text).entries[1].event;
  const stranger = '11111111-1111-4111-8111-111111111111';
  const newer = (file) => Object.assign(file, { version: 2, entries: [{ novel: true }] });

  test.each([
    ['empty', '', { code: 'file_empty' }],
    ['a web page', '<!doctype html>', { code: 'file_foreign' }],
    ['a PNG', Buffer.from('89504e470d0a1a0a', 'hex'), { code: 'file_not_utf8' }],
    ['a JPEG', Buffer.from('ffd8ffe00010', 'hex'), { code: 'file_not_utf8' }],
    ['a ZIP', Buffer.from('504b03041400a1ff', 'hex'), { code: 'file_not_utf8' }],
    ['a JSON list', '[1]', { code: 'file_foreign' }],
    ["another program's", '{"entries":[1],"name":"x"}', { code: 'file_foreign' }],
    ['a character', '{"format":"plot-armor-character"}', { code: 'file_is_character' }],
    ['cut off', text.split('\n').slice(0, 5).join('\n').slice(0, -9), { code: 'file_cut_off', line: 5 }],
    ['in Latin-1', Buffer.from(text, 'latin1'), { code: 'file_not_utf8' }],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), { code: 'file_not_utf8' }],
    ['missing a comma', text.replace('"all"},\n', '"all"}\n'), { code: 'file_not_json', line: 4 }],
    ['there twice', text + text, { code: 'file_not_json' }],
    ['newer', edited(newer), { code: 'file_newer', version: 2, most: 1 }],
    ['newer, with its version last', edited(newer, sortKeys), { code: 'file_newer' }],
    ['too deep', `{"view":${'['.repeat(100_000)}`, { code: 'file_too_deep', line: 1 }],
    ['too long', `{"entries":[${'0,'.repeat(FILE_LIMITS.roomEvents + 1)}`, { code: 'file_too_long' }],
    ['too wide', `{"view":[${'0,'.repeat(100_000)}`, { code: 'file_part_too_large' }],
    [
      'short of a line',
      edited((file) => file.entries.splice(chat, 1)),
      { code: 'file_miscounted', where: 'entries' },
    ],
    [
      'short of a picture',
      edited((file) => file.pictures.pop()),
      { code: 'file_miscounted', where: 'pictures' },
    ],
    [
      'without its start',
      edited((file) => file.entries.shift()),
      { code: 'file_misplaced', where: 'entries.0' },
    ],
    ['labelled as the other game', edited((file) => (file.ruleset = rulesets[1])), { where: 'ruleset' }],
    [
      'out of order',
      edited((file) => (file.entries[chat].event.seq = 2)),
      { code: 'file_out_of_order', where: `entries.${chat}` },
    ],
    [
      'showing 11 on a d10',
      edited((file) => (file.entries[roll].event.dice = [11])),
      { code: 'file_invalid', where: `entries.${roll}.event.dice.0`, fault: { code: 'too_big' } },
    ],
    [
      'holding half an emoji',
      edited((file) => (file.entries[chat].event.text = '\ud83d')),
      { where: `entries.${chat}.event.text`, fault: { code: 'bad_text' } },
    ],
    [
      'rolling for nobody',
      edited((file) => (file.entries[roll].event.characterId = stranger)),
      { code: 'file_unknown_id', where: `entries.${roll}.event.characterId` },
    ],
    [
      'ending in an impossible state',
      edited((file) => (file.entries[created].event.rerolls = ['shtick', 'shtick'])),
      { code: 'file_inconsistent', where: expect.stringMatching(/^characters\..*rerolls$/) },
    ],
    ['bringing a token', put({ type: 'seat.keyed', seatId, tokenHash: 'x' }), { code: 'file_misplaced' }],
    [
      'bringing an invite',
      put({ type: 'key.salted', key: 'invite', salt: '0'.repeat(32) }),
      { code: 'file_misplaced' },
    ],
    ['with an event for the server', put({ type: 'xcard.raised' }, 'server'), { code: 'file_misplaced' }],
    ['undoing nothing', put({ type: 'action.undone', seqs: [1] }), { code: 'file_misplaced' }],
    ['with an unknown event', put({ type: 'meteor.fell' }), { code: 'file_unknown_event' }],
    [
      'a practice table',
      edited((file) => (file.entries[0].event.practice = true)),
      { code: 'file_practice' },
    ],
  ])('%s', async (_, file, fault) => {
    expect(await faultOf(chunked(file))).toMatchObject(fault);
  });

  test('an endless value is refused at the limit, without reading on', async () => {
    let sent = 0;
    function* endless() {
      yield Buffer.from('{"title":"');
      for (; ; sent += 1e6) yield Buffer.alloc(1e6, 'a');
    }
    expect(await faultOf(endless())).toEqual({ code: 'file_part_too_large', line: 1 });
    expect(sent).toBeLessThanOrEqual(FILE_LIMITS.partBytes);
  });
});
