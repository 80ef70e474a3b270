import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import Faces from '$lib/play/cast/Faces.svelte';
import { buttonsOf, type } from '$testing/controls';
import { choose, dialog, dialogText, press, wordsOf } from '$testing/dialog';
import { CastTable, STAKES } from '$testing/tables';
import { yourMove } from '$testing/your-move';

/** A seat's panel, at a table where everyone is connected. */
async function seat(table, seatId) {
  const { page, panel, heading } = await yourMove(table, seatId);
  page.link.state.presence = { seats: Object.keys(table.view.seats), spectators: 0 };
  page.link.snapshot();
  const cue = () => (
    page.catchUp(),
    wordsOf(panel.querySelector('.cue button') ?? document.createElement('i'))
  );
  const say = async (text) => (type(panel, 'chat', text), await press('Say', panel));
  return { page, panel, heading, cue, say };
}

/** Vesper duels Moth and has the turn. Rook and Pip look on. */
function duelTable() {
  const table = new CastTable();
  const cy = table.seat('Cy');
  table.send(cy, { type: 'character.create', sheet: sampleCardGamesSheet({ name: 'Pip' }) });
  table.send(table.gm, { type: 'settings.change', settings: { cheersHelp: true } });
  table.send(table.ann, { type: 'deck.roll', characterId: table.vesper }, 10);
  const card = { name: 'Yarn Wolf', kind: 'creature' };
  const cards = [table.make(table.ann, { type: 'card.write', characterId: table.vesper, card })];
  table.send(table.gm, { type: 'duel.start', duelists: [table.vesper, table.moth], stakes: STAKES });
  table.roll(table.vesper, 'cardGames', 10);
  table.roll(table.moth, 'cardGames', 9);
  const play = (face) =>
    table.send(table.ann, { type: 'roll.make', characterId: table.vesper, stat: 'cardGames', cards }, face);
  return { table, cy, play };
}

const lastLine = (table) => table.view.stage.lines.at(-1);

test('T13: one bystander is cued, and answers in character', async () => {
  const { table, cy, play } = duelTable();
  const [bob, other] = [await seat(table, table.bob), await seat(table, cy)];
  play(9);
  expect([bob.cue(), other.cue()]).toEqual(['Your cue Tell us what Yarn Wolf does.', '']);
  await press('Your cue', bob.panel);
  await bob.say('It unravels!');
  expect(lastLine(table)).toMatchObject({ characterId: table.rook, text: 'It unravels!' });
  expect([bob.cue(), other.cue()]).toEqual(['', '']);
});

test.each(['Pass it on', 'Turn cues off'])('T13: “%s” gives the cue to the next player', async (item) => {
  const { table, cy, play } = duelTable();
  play(1);
  table.send(table.ann, { type: 'roll.accept', characterId: table.vesper });
  const [bob, other] = [await seat(table, table.bob), await seat(table, cy)];
  bob.cue();
  await choose('Options for this cue', item, bob.panel);
  expect([bob.cue(), other.cue()]).toEqual(['', 'Your cue Say how it goes wrong for Vesper.']);
});

test('T13: the GM hands over a result, and the player tells it as the Narrator', async () => {
  const { table, cy, play } = duelTable();
  play(1);
  table.send(table.ann, { type: 'roll.accept', characterId: table.vesper });
  const [gm, player] = [await seat(table, table.gm), await seat(table, cy)];
  gm.cue();
  await choose('Speaking as', 'Cy', gm.panel);
  expect(gm.cue()).toMatch(/^Cy has the narration/);
  expect(player.cue()).toMatch(/^Yours to narrate .*Vesper/);
  await press('Yours to narrate', player.panel);
  await player.say('The wolf chases its own tail.');
  expect(lastLine(table).characterId).toBeNull();
  expect([gm.cue(), player.cue()]).toEqual(['', '']);
  expect(buttonsOf(player.panel, 'Speaking as Pip')).toHaveLength(1);
});

test('D8: under the house rule, a second cheer is not called a show', async () => {
  const { table, play } = duelTable();
  table.send(
    table.bob,
    { type: 'roll.make', characterId: table.rook, stat: 'friendship', cheer: table.vesper },
    10,
  );
  expect(table.view.duel.keptCheers).toHaveLength(1);
  play(9);
  const { panel } = await seat(table, table.bob);
  await press('Cheer', panel);
  expect(panel.textContent).toContain('You have given your one lift');
});

test('only the GM’s row of faces marks who has been out of the spotlight longest', async () => {
  const { table, play } = duelTable();
  const pages = [(await seat(table, table.gm)).page, (await seat(table, table.ann)).page];
  const rows = pages.map((page) => page.show(Faces));
  const marked = () => {
    for (const page of pages) page.catchUp();
    return rows.map((row) => row.querySelector('[title*=spotlight]')?.title.split(' ')[0]);
  };
  expect(marked()).toEqual([undefined, undefined]);
  play(9);
  expect(marked()).toEqual(['Rook', undefined]);
  table.send(table.bob, { type: 'chat.send', as: table.rook, text: 'Ahem.' });
  expect(marked()).toEqual(['Pip', undefined]);
});

test('T14: a table with no GM is led through a scene, also after a reload', async () => {
  const table = new CastTable('shadows-and-friendship', false);
  const host = await seat(table, table.gm);
  expect([host.heading(), host.cue()]).toEqual([
    expect.stringContaining('The story is yours'),
    'Set the scene Roll two subjects, and tell us what happens.',
  ]);
  host.page.link.faces = [2, 4];
  await press('Set the scene', host.panel);
  const ann = await seat(table, table.ann);
  expect(ann.cue()).toContain('“A masked challenger” meets “A stolen deck”.');
  expect(ann.heading()).toContain('The story is with GM');
  await host.say('A mask grins in the empty vault.');
  expect(lastLine(table)).toMatchObject({ characterId: null, text: 'A mask grins in the empty vault.' });
  expect(buttonsOf(host.panel, 'Speaking as Moth')).toHaveLength(1);

  expect(ann.cue()).toMatch(/^Add a complication/);
  await press('Skip', ann.panel);
  await press('Settle it with cards', ann.panel);
  expect(dialogText()).toContain('Propose a duel');
  await press('Cancel');
  for (let step = 0; step < 2; step++) await press('Skip', ann.panel);
  await press('Cut!', ann.panel);
  expect(dialogText()).toContain('Scene 1');
  table.send(table.bob, { type: 'scene.end' });
  expect(ann.cue()).toMatch(/^Set the scene Roll/);
  expect([ann.heading(), dialog()]).toEqual([expect.stringContaining('The story is yours'), undefined]);
});
