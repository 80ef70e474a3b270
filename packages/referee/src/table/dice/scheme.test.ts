import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';
import { commitmentOf, deriveSecret, facesFrom, facesOf } from './scheme';

const secret = '0123456789abcdef'.repeat(4);
const hmac = (key, text) => createHmac('sha256', Buffer.from(key, 'hex')).update(text).digest();
const sha256 = (hex) => createHash('sha256').update(hex, 'hex').digest('hex');

function expectedFaces(key, draw, sides, count) {
  const below = { 6: 252, 10: 250 }[sides];
  const bytes = [...hmac(key, `${draw}`), ...hmac(key, `${draw}:1`)].filter((byte) => byte < below);
  return bytes.slice(0, count).map((byte) => (byte % sides) + 1);
}

test.each([
  [10, 1],
  [6, 3],
  [10, 40],
])('T4: faces of a d%i, %i at a time, are those of node:crypto', (sides, count) => {
  for (let draw = 0; draw < 200; draw++)
    expect(facesOf(secret, draw, sides, count)).toEqual(expectedFaces(secret, draw, sides, count));
});

test('commitments and derived secrets are those of node:crypto', () => {
  expect(commitmentOf(secret)).toBe(sha256(secret));
  for (const purpose of ['dice', 'invite', 'watch'])
    expect(deriveSecret(secret, purpose, 'abcd')).toBe(hmac(secret, `${purpose}:abcd`).toString('hex'));
});

test.each([
  [6, 42],
  [10, 25],
])('every face of a d%i comes from %i of the 256 bytes', (sides, share) => {
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => 255 - index);
  const tally = Array(sides).fill(0);
  for (const face of facesFrom(() => bytes, sides, sides * share)) tally[face - 1]++;
  expect(tally).toEqual(Array(sides).fill(share));
});

test('T4: an episode’s rolls follow from a secret that is promised before them and published after', () => {
  const t = cardGamesScene();
  const find = (type) => t.logOf(null).filter((event) => event.type === type);
  for (let roll = 0; roll < 20; roll++) {
    t.send(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames', narration: `Try ${roll}` });
    t.undo();
  }
  const before = JSON.stringify([t.state, t.log]);
  t.send(t.gm, { type: 'episode.end' });
  const [published] = find('dice.published');
  const [first, second] = find('dice.committed');
  expect(before).not.toContain(published.secret);
  expect(published).toMatchObject({ commitment: first.commitment, draws: 20 });
  expect(sha256(published.secret)).toBe(first.commitment);
  expect(second.commitment).not.toBe(first.commitment);
  expect(find('roll.made').map(({ dice }) => dice)).toEqual(
    Array.from({ length: 20 }, (_, draw) => expectedFaces(published.secret, draw, 10, 1)),
  );
});
