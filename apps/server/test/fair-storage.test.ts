import sharp from 'sharp';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { RATES } from '../src/rates';
import { FairShare } from '../src/rooms/fair-share';
import { query } from './databases';
import { holdNext, startNode } from './nodes';
import { makeRoom, refusal, seatTable, startDuel } from './tables';

// The server's limit counts the rooms that other tests have left in the database.
beforeEach(() => query('delete from rooms').then(() => {}));

/** Noise does not compress, so it is stored at about 0.6 bytes a pixel. */
function noisePicture(side) {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  return sharp({ create: { width: side, height: side, channels: 3, background: 'red', noise } })
    .jpeg()
    .toBuffer();
}

/** Sends a command until it is refused, and gives the refusal's code. */
async function flood(peer, type, text) {
  for (let sent = 0; sent < 1000; sent++) {
    const ack = await peer.send(type, { text });
    if (!ack.ok) return ack.error.code;
  }
}

async function copyUntilRefused({ call, keys }) {
  for (let copies = 0; copies < 100; copies++) {
    const answer = await call('POST /next', { key: keys.gm, body: { title: 'Again' } });
    if (answer.status !== 201) return refusal(answer);
  }
}

async function tableWorthCopying(node) {
  const table = await seatTable(node);
  const body = await noisePicture(400);
  expect((await table.call('POST /pictures?name=Noise', { key: table.keys.gm, body })).status).toBe(201);
  return table;
}

async function playOn({ ann, bob, gm }) {
  for (let round = 0; round < 10; round++) {
    await ann.do('chat.send', { text: 'You have activated my trap card.' });
    await bob.do('dice.roll', { notation: '2d6' });
  }
  await ann.do('xcard.raise');
  await gm.do('xcard.clear');
}

test('a table plays on while a stranger at the same address fills the server in every way', async () => {
  const node = await startNode({ env: { STORAGE_LIMIT_MB: '5' } });
  const [small, second, third] = [await seatTable(node), await seatTable(node), await seatTable(node)];
  const [characterId] = await startDuel(node, small);
  const stranger = await tableWorthCopying(node);
  const { storage } = node.app.rooms;
  const limit = node.app.settings.storageLimit;

  expect(await copyUntilRefused(stranger)).toBe('409 server_full');
  for (const { gm } of [stranger, second, third]) {
    expect(await flood(gm, 'notes.write', '幽'.repeat(10_000))).toBe('server_full');
    expect(await flood(gm, 'notes.write', 'x'.repeat(3000))).toBe('server_full');
  }
  const { bytes: body } = await stranger.call('GET /adventure', { key: stranger.keys.gm });
  expect(refusal(await second.call('POST /adventure', { key: second.keys.gm, body }))).toBe(
    '409 server_full',
  );
  await storage.countAll();
  expect([storage.total > 0.9 * limit, storage.total < limit]).toEqual([true, true]);
  await small.ann.do('roll.make', { characterId, stat: 'cardGames' });
  await playOn(small);
  await stranger.ann.do('xcard.raise');
});

test('copies, uploads and commands draw on one rate for an address, and ordinary play goes on past it', async () => {
  const was = RATES.storedMegabytesPerAddress;
  onTestFinished(() => void (RATES.storedMegabytesPerAddress = was));
  RATES.storedMegabytesPerAddress = { burst: 0.5, perSecond: 1e-9 };
  const node = await startNode({ env: { RATE_LIMITS: 'on' } });
  const [small, stranger] = [await seatTable(node), await tableWorthCopying(node)];
  const before = node.app.rooms.storage.total;

  expect(await copyUntilRefused(stranger)).toBe('429 rate_limited');
  expect(await flood(stranger.gm, 'notes.write', '幽'.repeat(10_000))).toBe('rate_limited');
  const upload = await stranger.call('POST /pictures', {
    key: stranger.keys.gm,
    body: await noisePicture(400),
  });
  expect(refusal(upload)).toBe('429 rate_limited');
  expect(node.app.rooms.storage.total - before).toBeLessThan(11e6);
  await playOn(small);
});

test('however many rooms an address has, it leaves other addresses a share', () => {
  const shares = new FairShare();
  let free = 1e9;
  for (let room = 0; room < 2000; room++)
    while (shares.take(`${room}`, 'stranger', 10_000, free)) free -= 10_000;
  expect(shares.take('0', 'stranger', 10_000, free)).toBe(false);
  expect(shares.take('ours', 'home', 2e6, free)).toBe(true);
});

test('a picture is counted before it is stored, also beside another, so the X-card still works', async () => {
  const node = await startNode({ env: { ROOM_LIMIT_MB: '1' } });
  const { call, keys, join } = await makeRoom(node);
  const upload = async (body) => call('POST /pictures', { key: keys.ann, body });
  expect(refusal(await upload(await noisePicture(1500)))).toBe('409 storage_full');

  const overHalf = await noisePicture(1000);
  const held = holdNext(node.app.store.pictures, 'add');
  const first = upload(overHalf);
  const { release } = await held;
  expect(refusal(await upload(overHalf))).toBe('409 storage_full');
  release();
  expect((await first).status).toBe(201);
  await (await join(keys.bob)).do('xcard.raise');
});
