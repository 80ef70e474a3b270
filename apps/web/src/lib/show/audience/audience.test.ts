import { rulesets } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { choose, dialog, dialogText, fill, itemsOf, notesAt, press, tick } from '../../../testing/dialog';
import { CastTable } from '../../../testing/tables';
import { wholeTable } from '../../../testing/whole-table';

const POLL = { type: 'poll.open', question: 'Who walks in?', options: ['The janitor', 'A goose'] } as const;

/** A page at a table that somebody watches. */
async function watched(table, you) {
  const viewer = await wholeTable(table, you);
  viewer.page.link.change({ presence: { seats: [], spectators: 4 } });
  await viewer.at();
  return viewer;
}

const named = (within, label) => within.querySelector(`[aria-label^="${label}"]`);

test('a table with no spectators shows none of it, except an open poll to the one who can close it', async () => {
  const table = new CastTable();
  table.duel();
  const [gm, ann] = [await wholeTable(table, table.gm), await wholeTable(table, table.ann)];
  expect(named(await gm.at(), 'Audience')).toBeNull();
  table.send(table.gm, POLL);
  expect(named(await ann.at(), 'Audience')).toBeNull();
  await press('Close the poll', await gm.at('stage'));
  expect(named(await gm.at(), 'Audience')).toBeNull();
  expect(await ann.reads('log')).toContain('closes with no votes');
});

test('the GM asks, a spectator votes and changes their mind, and a new link is told the same vote', async () => {
  const table = new CastTable();
  const gm = await watched(table, table.gm);
  await choose('Audience', 'Ask the audience', await gm.at('tools'));
  fill('Question', 'Who walks in?');
  fill('Option 1', 'The janitor');
  await press('Open the poll');
  expect(notesAt('Option 2')).toBe('Fill this in.');
  fill('Option 2', 'A goose');
  fill('Option 3', ' ');
  await press('Open the poll');
  const { id: pollId, options } = table.view.poll!;
  expect(options).toEqual(['The janitor', 'A goose']);

  const watcher = await watched(table, null);
  await press('Vote: The janitor', await watcher.at('stage'));
  await press('Vote: A goose', await watcher.at('stage'));
  const vote = (option) => ['vote', { pollId, option }];
  expect(watcher.page.link.told).toEqual([vote(0), vote(1)]);
  const reloaded = await watched(table, null);
  expect(reloaded.page.link.told).toEqual([vote(1)]);
  expect(named(await reloaded.at(), 'Vote: A goose').getAttribute('aria-pressed')).toBe('true');

  gm.page.link.change({ tallies: { [pollId]: [1, 3] } });
  expect(await gm.reads('stage')).toMatch(/Votes: 4.*The janitor 25%.*A goose 75%/);
});

test('a run of right picks grows, follows an undo, and ends with a wrong one', async () => {
  const table = new CastTable();
  const watcher = await watched(table, null);
  async function pickAndConcede(name, loser) {
    table.duel();
    await press(name, named(await watcher.at(), 'Pick a winner'));
    table.send(table.gm, { type: 'duel.concede', characterId: loser });
    return watcher.reads();
  }
  await pickAndConcede('Vesper', table.rook);
  expect(await pickAndConcede('Rook', table.vesper)).toContain('You called it! Right in a row: 2');
  expect(watcher.page.link.told.at(-1)).toEqual(['pick', { duelId: table.view.duel!.id, side: 1 }]);
  table.send(table.gm, { type: 'action.undo' });
  expect(await watcher.reads()).toContain('Right in a row: 1');
  table.send(table.gm, { type: 'duel.cancel' });
  expect(await (await watched(table, null)).reads()).toContain('Right in a row: 1');
  const lost = await pickAndConcede('Rook', table.rook);
  expect([lost.includes('Your pick lost.'), lost.includes('Right in a row')]).toEqual([true, false]);
});

test('the stage shows the crowd’s split beside the win chance', async () => {
  const table = new CastTable();
  table.duel();
  const ann = await watched(table, table.ann);
  ann.page.link.change({ tallies: { [table.view.duel!.id]: [3, 1] } });
  const split = named(await ann.at('stage'), 'Crowd’s picks: 4');
  expect(split.getAttribute('aria-label')).toMatch(/Vesper\D*75%.*Rook\D*25%/);

  const watcher = await watched(table, null);
  watcher.page.link.change({ tallies: { [table.view.duel!.id]: [3, 1] } });
  await press('Rook', named(await watcher.at(), 'Pick a winner'));
  expect(await watcher.reads()).toMatch(/Pick a winner Vesper 75% ?Rook 25%/);
});

test('a spectator keeps the words of a suggestion that the server would drop', async () => {
  const table = new CastTable();
  const watcher = await watched(table, null);
  expect(await watcher.reads()).not.toContain('Suggest something');
  table.send(table.gm, { type: 'settings.change', settings: { suggestions: true } });
  await press('Suggest something', await watcher.at());
  fill('A card’s name', 'Tax Goose');
  watcher.page.link.change({ status: 'offline' });
  await press('Send');
  expect([notesAt('A card’s name'), watcher.page.link.told]).toEqual([
    expect.stringContaining('offline'),
    [],
  ]);
  watcher.page.link.change({ status: 'online' });
  await press('Send');
  expect(watcher.page.link.told).toEqual([['suggest', { text: 'Tax Goose' }]]);
});

test.each(rulesets)(
  'in %s, the GM puts one suggestion on the stage and one on a blank card',
  async (ruleset) => {
    const table = new CastTable(ruleset);
    table.duel();
    const [stat, hit, miss] =
      ruleset === 'childrens-card-games' ? ['cardGames', [10], [1]] : ['shadows', [1, 1], [6, 6]];
    table.roll(table.vesper, stat as any, ...(hit as number[]));
    table.roll(table.rook, stat as any, ...(miss as number[]));
    if (table.view.characters[table.rook]!.pending)
      table.send(table.gm, { type: 'roll.accept', characterId: table.rook });
    const gm = await watched(table, table.gm);
    const open = async () => choose('Audience', 'Suggestions', await gm.at('tools'));
    await open();
    tick('Take suggestions');
    for (const text of ['<b>It rains</b>', 'Tax Goose', 'Tax Goose', 'Rude']) gm.page.link.suggest(text);
    await gm.at();
    expect([table.view.settings.suggestions, dialogText().includes('Rude')]).toEqual([true, false]);
    await press('Show the new ones: 3');
    await press('Discard “');
    await choose('Use “Tax', 'Write it on Vesper');
    gm.page.link.suggest('<b>It rains</b>');
    await open();
    await choose('Use “<b>', 'Put it on the stage');
    expect(dialog()).toBeUndefined();

    const seen = JSON.stringify(table.logOf(table.bob));
    expect([seen.includes('From the audience: <b>It rains</b>'), /Rude|Goose/.test(seen)]).toEqual([
      true,
      false,
    ]);
    const ann = await watched(table, table.ann);
    await press('Use the audience’s name: Tax Goose', await ann.at());
    expect((await ann.at()).querySelector<HTMLInputElement>('[name=blank-name]')!.value).toBe('Tax Goose');
  },
);

test('the curtain covers the watch page until the host opens it, and never a seat’s', async () => {
  const table = new CastTable(undefined, false);
  const [host, ann, watcher] = [
    await watched(table, table.gm),
    await watched(table, table.ann),
    await watched(table, null),
  ];
  expect(named(await ann.at(), 'Audience')).toBeNull();
  await choose('Audience', 'Draw the curtain', await host.at('tools'));
  table.send(table.ann, { type: 'chat.send', text: 'Back in five' });
  expect(await watcher.reads()).toContain('We’ll be right back');
  expect([await watcher.at('stage'), await watcher.at('log')]).toEqual([null, null]);
  expect(await ann.at('stage')).not.toBeNull();
  await press('Open the curtain', await host.at('tools'));
  expect(await watcher.reads('log')).toContain('Back in five');
});

test('a player has the reactions behind one button, except while the table waits for them', async () => {
  const table = new CastTable();
  const ann = await wholeTable(table, table.ann);
  expect(await itemsOf('React', await ann.at())).toHaveLength(6);
  table.duel();
  expect(named(await ann.at(), 'React')).toBeNull();
});
