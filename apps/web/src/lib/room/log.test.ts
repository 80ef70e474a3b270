import { expect, test } from 'vitest';
import { Log, PAGE, WINDOW } from './log.svelte';

const line = (seq) => ({ seq, type: 'chat.sent', text: `${seq}` });
const lines = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => line(first + index));
const seqs = (events) => events.map(({ seq }) => seq);

function opened(length) {
  const stored = lines(1, length);
  const log = new Log(async (before, limit) => ({
    ok: true,
    value: { events: stored.filter(({ seq }) => seq < before).slice(-limit) },
  }));
  log.reset(stored.slice(-50));
  return { log, stored };
}

test('a log that follows keeps only its newest entries', () => {
  const { log } = opened(50);
  for (const event of lines(51, 1000)) log.add(event);
  expect(log.shown).toEqual(lines(1001 - WINDOW, 1000));
  expect([log.following, log.hasOlder, log.hasNewer]).toEqual([true, true, false]);
});

test('paging back reaches the first entry with no gap, and holds still while more arrive', async () => {
  const { log } = opened(520);
  const seen = new Set(seqs(log.shown));
  while (log.hasOlder) {
    await log.older();
    for (const seq of seqs(log.shown)) seen.add(seq);
  }
  expect(seen.size).toBe(520);
  log.add(line(521));
  expect(log.shown).toEqual(lines(1, WINDOW));
  log.newer();
  expect(log.shown[0].seq).toBe(1 + PAGE);
  log.follow();
  expect(log.shown.at(-1).seq).toBe(521);
});

test('a page that comes after the log was replaced is dropped', async () => {
  const { log } = opened(500);
  const paging = log.older();
  log.reset(lines(601, 650));
  await paging;
  expect(log.shown).toEqual(lines(601, 650));
});

test('a snapshot rereads the lines in sight, keeps the place, and loses nothing that comes meanwhile', async () => {
  const { log, stored } = opened(300);
  log.hold();
  await log.older();
  stored[159] = { ...stored[159], struck: true };
  const resuming = log.resume(stored.slice(-50));
  log.add(line(301));
  await resuming;
  expect(log.shown).toEqual([...stored.slice(150), line(301)]);
});

test('a hidden line leaves, and a revealed roll is marked', () => {
  const { log } = opened(3);
  log.add({ seq: 4, type: 'chat.hidden', of: 2 });
  log.add({ seq: 5, type: 'dice.revealed', of: 3 });
  expect(seqs(log.shown)).toEqual([1, 3, 4, 5]);
  expect(log.shown[1].revealed).toBe(true);
});
