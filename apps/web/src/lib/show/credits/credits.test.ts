import { afterEach, expect, test, vi } from 'vitest';
// Compiled now, so that no test's time goes on what the stage fetches later.
import './Credits.svelte';
import '$lib/show/history/RecapPanel.svelte';
import '$lib/show/stage/SceneStage.svelte';
import '$lib/table/time/NextTimeDialog.svelte';
import SheetDialog from '$lib/play/sheets/SheetDialog.svelte';
import HistoryDialog from '$lib/show/history/HistoryDialog.svelte';
import Stage from '$lib/show/stage/Stage.svelte';
import { calendarText } from '$lib/table/time/evening';
import { dialog, dialogText, fill, notesAt, press, wordsOf } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { servePast } from '$testing/replays';
import { CastTable } from '$testing/tables';

afterEach(() => vi.useRealTimers());

async function watch(table, you, props = {}) {
  servePast(table, you);
  const page = await TestPage.open(table, you);
  const { room } = page;
  const stage = page.show(Stage, {
    feed: room.feed,
    roomId: room.id,
    room: you ? room : undefined,
    ...props,
  });
  const credits = () => stage.querySelector('[aria-label=Credits]');
  return { page, stage, credits, rolled: () => wordsOf(credits() ?? document.createElement('p')) };
}

/** Vesper wins a duel and has a line pinned. Gives that line's number. */
function playEpisode(table) {
  table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  const { seq } = table
    .send(table.ann, { type: 'chat.send', as: table.vesper, text: 'They took Grandpa!' })
    .at(-1);
  table.send(table.bob, { type: 'line.pin', seq });
  return seq;
}

test('an overlay that opens after the ending rests on the credits, and a hidden line leaves them', async () => {
  const table = new CastTable();
  const seq = playEpisode(table);
  table.send(table.gm, { type: 'episode.end', teaser: 'The van returns' });
  const { page, credits, rolled } = await watch(table, null, { overlay: true });
  await expect
    .poll(rolled)
    .toMatch(/To be continued.*Episode 1.*Vesper.*Rook.*They took Grandpa!.*Turning point.*The van returns/);
  expect(credits().querySelector('button')).toBeNull();
  table.send(table.gm, { type: 'chat.hide', seq });
  page.catchUp();
  await expect.poll(rolled).not.toContain('Grandpa');
  expect(rolled()).toContain('The van returns');
});

test('the credits wait for the closing words to be read', async () => {
  const table = new CastTable();
  const { page, stage, credits } = await watch(table, table.ann);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  table.send(table.gm, { type: 'chat.send', narrator: true, text: 'But who sent the van?' });
  table.send(table.gm, { type: 'episode.end' });
  page.catchUp();
  await vi.advanceTimersByTimeAsync(500);
  expect([credits(), stage.querySelector('hgroup')]).toEqual([null, null]);
  await vi.advanceTimersByTimeAsync(5000);
  vi.useRealTimers();
  await expect.poll(credits).not.toBeNull();
});

test('the GM sets the date and the teaser from the credits, and then begins the next episode on its recap', async () => {
  const table = new CastTable();
  playEpisode(table);
  table.send(table.gm, { type: 'episode.end' });
  const { stage, credits, rolled } = await watch(table, table.gm);
  await expect.poll(credits).not.toBeNull();
  await press('Next time', stage);
  fill('Next time on', 'The van returns');
  fill('Next evening', '2001-01-05T19:00');
  await press('Save');
  expect(notesAt('Next evening')).toContain('That time has passed.');
  fill('Next evening', '2099-01-05T19:00');
  await press('Save');
  expect(table.view.nextEvening).toBe(new Date(2099, 0, 5, 19).getTime());
  await expect.poll(rolled).toMatch(/The van returns.*Mon, Jan 5, 7:00/);
  await press('Begin Episode 2', stage);
  await expect.poll(() => wordsOf(stage)).toMatch(/Previously on.*They took Grandpa!/);
  expect(credits()).toBeNull();
});

test('the GM rewords an entry of the recap, leaves one out and brings it back', async () => {
  const table = new CastTable();
  playEpisode(table);
  table.send(table.gm, { type: 'episode.end' });
  servePast(table, table.gm);
  (await TestPage.open(table, table.gm)).show(HistoryDialog, { onclose() {} });
  const history = dialog();
  await press('Previously');
  await expect.poll(dialogText).toContain('They took Grandpa!');
  await press('Reword');
  fill('Opening words', 'It was a dark night.');
  fill('Lines to remember 1', 'Grandpa was kidnapped.');
  fill('Duels 1', '');
  await press('Save');
  await expect
    .poll(() => wordsOf(history))
    .toMatch(/It was a dark night\. ?Lines to remember ?Grandpa was kidnapped\. ?Reword/);
  await press('Reword', history);
  await press('Use its own words');
  await press('Save');
  await expect.poll(() => wordsOf(history)).toContain('They took Grandpa!');
});

test('a sheet has a biography, and the character’s duels and lasting injuries by episode', async () => {
  const table = new CastTable();
  playEpisode(table);
  table.send(table.gm, { type: 'episode.end' });
  const injuries = [
    { severity: 'serious', note: 'Singed eyebrows' },
    { severity: 'minor', note: 'Paper cut' },
  ];
  table.send(table.gm, { type: 'character.correct', characterId: table.vesper, injuries });
  table.send(table.ann, { type: 'character.edit', characterId: table.vesper, bio: 'Raised by crows.' });
  servePast(table, null);
  const page = await TestPage.open(table, null);
  const parts = (await page.game.loadSheets()).default;
  page.show(SheetDialog, { parts, character: table.view.characters[table.vesper], onclose() {} });
  expect(dialogText()).toContain('Raised by crows.');
  await press('Story so far');
  const story = () => wordsOf(dialog().querySelector('[role=tabpanel]:not([hidden])'));
  await expect.poll(story).toMatch(/Episode 2.*Singed eyebrows.*Episode 1.*Rook/);
  expect(story()).not.toContain('Paper cut');
});

test('the calendar file is in UTC, and a title stays text in it', async () => {
  const title = 'Cards, knives; and\\more\nEND:VEVENT';
  const lines = (await calendarText({ roomId: 'room', title, startsAt: Date.UTC(2030, 0, 5, 19) })).split(
    '\r\n',
  );
  expect(lines).toEqual(
    expect.arrayContaining([
      'DTSTART:20300105T190000Z',
      'SUMMARY:Cards\\, knives\\; and\\\\more\\nEND:VEVENT',
    ]),
  );
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
});
