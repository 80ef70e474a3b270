import { createHmac } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import { sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import { afterAll, expect, test } from 'vitest';
import { verify } from './verify';

const folder = mkdtempSync(join(tmpdir(), 'plot-armor-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const table = new TestTable('childrens-card-games');
const rollDeck = () => {
  const characterId = table.make(table.ann, { type: 'character.create', sheet: sampleCardGamesSheet() });
  return table.send(table.ann, { type: 'deck.roll', characterId })[0];
};
const rolls = [rollDeck(), rollDeck(), rollDeck()];
table.send(table.ann, { type: 'dice.roll', notation: '1d6', secret: true });
const { secret } = table
  .send(table.gm, { type: 'episode.end' })
  .find(({ type }) => type === 'dice.published');
rollDeck();

async function exported(seatId = null) {
  let text = '';
  for await (const piece of writeRoomFile(
    { state: table.state, pages: [table.log], picture: async () => undefined },
    seatId,
  ))
    text += piece;
  return text;
}

async function run(content) {
  const path = join(folder, 'room.json');
  writeFileSync(path, content);
  const lines = [];
  const failure = await verify(path, (line) => lines.push(line)).catch((error) => error.message);
  return { output: lines.join('\n'), failure };
}

test('any viewer’s export passes, also re-saved, and the running episode is not claimed', async () => {
  for (const seatId of [table.gm, table.ann, null]) {
    const resaved = `\uFEFF${JSON.stringify(JSON.parse(await exported(seatId)), null, 2)}`;
    const { output, failure } = await run(resaved);
    expect(failure).toBeUndefined();
    expect(output).toContain('Episode 1: Checked. Rolls: 3');
    expect(output).toContain('Episode 2: Not checkable yet. Rolls: 1');
    expect(output).toContain('What it does not prove');
    expect(output).toMatch(/Rolls recomputed: 3\. All of them match\.$/);
  }
});

test.each([
  [
    `Roll 2 (event ${rolls[1].seq}) was altered: the log has 11, and the secret gives ${rolls[1].dice}.`,
    (entries, at) => (entries[at].event.dice = [11]),
  ],
  [
    `Roll 2 (event ${rolls[1].seq}) was altered: the log has , and`,
    (entries, at) => (entries[at].event.dice = []),
  ],
  ['Roll 2 was dropped from the log.', (entries, at) => entries.splice(at, 1)],
  [
    `Roll 2 (event ${rolls[1].seq}) was reordered`,
    (entries, at) => entries.splice(at + 2, 0, ...entries.splice(at, 1)),
  ],
])('it fails with: %s', async (line, tamper) => {
  const file = JSON.parse(await exported());
  tamper(
    file.entries,
    file.entries.findIndex(({ event }) => event.draw === 1),
  );
  const { output, failure } = await run(JSON.stringify(file));
  expect(output).toContain(line);
  expect(failure).toBe('The log does not match its dice.');
});

test.each([
  ['{"entries":', /Cannot read .* as an exported room/],
  ['[]', /is not a room that Plot Armor exported/],
  ['{"format":"plot-armor-room","version":2}', /another version/],
  [
    '{"format":"plot-armor-room","version":1,"ruleset":"childrens-card-games","entries":[{}]}',
    /damaged at entries.0.event/,
  ],
])('%s is refused with its cause', async (content, cause) => {
  expect((await run(content)).failure).toMatch(cause);
});

test('the scheme as the manual gives it yields the same faces', () => {
  const face = (draw) =>
    (createHmac('sha256', Buffer.from(secret, 'hex'))
      .update(`${draw}`)
      .digest()
      .find((byte) => byte < 250) %
      10) +
    1;
  expect(rolls.map(({ dice }) => dice)).toEqual([[face(0)], [face(1)], [face(2)]]);
});
