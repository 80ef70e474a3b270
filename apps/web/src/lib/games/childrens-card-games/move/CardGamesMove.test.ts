import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { describe, expect, test, vi } from 'vitest';
import { buttonsOf, fieldOf, settle, type } from '$testing/controls';
import { press, tick } from '$testing/dialog';
import { CastTable, STAKES } from '$testing/tables';
import { yourMove } from '$testing/your-move';
import { TRAP_WINDOW_MS } from './turn.svelte';

const picked = (panel) =>
  [...panel.querySelectorAll('[aria-pressed=true]')].map((card) => card.getAttribute('aria-label'));
const rollsOf = (table) =>
  table.logOf(null).filter(({ type, purpose }) => type === 'roll.made' && purpose !== 'opening');

/** Cy's Wren, who has a Creature, is about to take the first turn against Rook. */
async function firstTurn(cards = [{ name: 'Tin Heron', kind: 'creature', copies: 2 }]) {
  const table = new CastTable();
  const cy = table.seat('Cy');
  const wren = table.make(cy, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Wren' }),
    cards,
  });
  const start = () => {
    table.send(table.gm, { type: 'duel.start', duelists: [wren, table.rook], stakes: STAKES });
    table.roll(wren, 'cardGames', 9);
    table.roll(table.rook, 'cardGames', 8);
  };
  start();
  return { table, wren, start, ...(await yourMove(table, cy)) };
}

/** Vesper has failed a roll and this many rerolls. */
async function failed(rerolls) {
  const table = new CastTable();
  const fail = () => {
    table.roll(table.vesper, 'cardGames', 1);
    for (const box of table.view.characters[table.vesper].rerolls.slice(0, rerolls))
      table.send(table.ann, { type: 'roll.reroll', characterId: table.vesper, box }, 1);
  };
  fail();
  return { table, ...(await yourMove(table, table.ann)) };
}

test('a Creature on the field is picked to attack with', async () => {
  const { table, wren, page, panel } = await firstTurn();
  expect(buttonsOf(panel, 'Attack')).toHaveLength(0);
  table.send(table.gm, { type: 'roll.make', characterId: wren, stat: 'cardGames', cards: [`${wren}.1`] }, 9);
  table.roll(table.rook, 'cardGames', 9);
  page.catchUp();
  await press('Attack with Tin Heron', panel);
  expect(picked(panel)).toEqual(['Attack with Tin Heron']);
  page.link.faces = [9];
  await press('Roll Card Games', panel);
  expect(table.view.duel.beat.cards).toMatchObject([{ name: 'Tin Heron', attacks: true }]);
});

test('picked cards do not carry into the next duel', async () => {
  const { table, start, page, panel } = await firstTurn();
  await press('Play Tin Heron', panel);
  expect(picked(panel)).toEqual(['Play Tin Heron']);
  table.send(table.gm, { type: 'duel.cancel' });
  start();
  page.catchUp();
  expect(buttonsOf(panel, 'Play Tin Heron')).toHaveLength(1);
  expect(picked(panel)).toEqual([]);
});

test("C15: a mystery card's words stay through a failure, and go once a reroll writes it", async () => {
  const { table, page, panel } = await firstTurn();
  const failToWrite = async () => {
    page.link.faces = [10];
    await press('Roll Bullshit', panel);
  };
  const reopen = async () => {
    table.roll(table.rook, 'cardGames', 9);
    page.catchUp();
    await press('Make one up', panel);
    return fieldOf(panel, 'blank-name').value;
  };
  await press('Make one up', panel);
  type(panel, 'blank-name', 'Second Moon');
  await failToWrite();
  await press('Accept the failure', panel);
  expect(await reopen()).toBe('Second Moon');
  await failToWrite();
  page.link.faces = [1];
  await press('Reroll 1', panel);
  expect(await reopen()).toBe('');
});

test('C11: the injury that a reroll deals has the kind and note written for it', async () => {
  const { table, page, panel } = await failed(1);
  tick('social', panel);
  type(panel, 'injury-note', 'Laughed at');
  page.link.faces = [10];
  await press('Reroll 2', panel);
  expect(table.view.characters[table.vesper].injuries).toMatchObject([
    { kind: 'social', note: 'Laughed at' },
  ]);
  table.send(table.gm, { type: 'action.undo' });
  expect(table.view.characters[table.vesper].injuries).toEqual([]);
});

test('C11: the kind and the note reach the server before the scene ends', async () => {
  const { table, panel } = await failed(2);
  tick('social', panel);
  type(panel, 'injury-note', 'Laughed at');
  await vi.waitUntil(() => table.view.injuryPlans[table.vesper]?.note, { timeout: 20_000 });
  table.send(table.gm, { type: 'scene.end' });
  expect(table.view.characters[table.vesper].injuries).toMatchObject([
    { kind: 'social', note: 'Laughed at' },
  ]);
});

test('C11: a note that was never sent does not come back for the next injury', async () => {
  const { table, page, panel } = await failed(1);
  type(panel, 'injury-note', 'Laughed at');
  table.send(table.gm, { type: 'roll.accept', characterId: table.vesper });
  page.catchUp();
  page.link.faces = [1];
  await press('Roll a stat', panel);
  await press('Roll Card Games', panel);
  page.link.faces = [1];
  await press('Reroll 1', panel);
  expect(fieldOf(panel, 'injury-note').value).toBe('');
});

test('accepting a failure tells the table what was typed', async () => {
  const { table, panel } = await failed(0);
  type(panel, 'chat', 'Not like this!');
  await press('Accept the failure', panel);
  expect(table.view.characters[table.vesper].pending).toBeNull();
  expect(table.view.stage.lines).toMatchObject([{ characterId: table.vesper, text: 'Not like this!' }]);
  expect(fieldOf(panel, 'chat').value).toBe('');
});

test("C12: death's offer ends with the story", async () => {
  const { table, page, panel } = await failed(3);
  expect(buttonsOf(panel, 'Choose death')).toHaveLength(1);
  table.send(table.gm, { type: 'story.end' });
  page.catchUp();
  expect(buttonsOf(panel, 'Choose death')).toHaveLength(0);
});

test.each([
  ['a real lift', true, ['shtick'], 1],
  ['is kept until Rook needs it', true, undefined, 1],
  ['only for show', false, undefined, 0],
])(
  'D8: a failed cheer has a ladder only where it could help (%s)',
  async (words, cheersHelp, rerolls, ladders) => {
    const table = new CastTable();
    table.send(table.gm, { type: 'settings.change', settings: { cheersHelp } });
    if (rerolls) table.send(table.gm, { type: 'character.correct', characterId: table.rook, rerolls });
    table.send(table.gm, { type: 'duel.start', duelists: [table.moth, table.rook], stakes: STAKES });
    const { page, panel } = await yourMove(table, table.ann);
    await press('Cheer', panel);
    expect(panel.textContent).toContain(words);
    page.link.faces = [1];
    await press('Roll Friendship', panel);
    expect(buttonsOf(panel, 'Reroll')).toHaveLength(ladders);
    await press('Accept the failure', panel);
    expect(table.view.characters[table.vesper].pending).toBeNull();
  },
);

test('a second tap takes a card back, and another copy can join it', async () => {
  const { table, page, panel } = await firstTurn();
  for (let tap = 0; tap < 2; tap++) await press('Play Tin Heron', panel);
  expect(picked(panel)).toEqual([]);
  await press('Play Tin Heron', panel);
  await press('Another Tin Heron', panel);
  expect(buttonsOf(panel, 'Another')).toHaveLength(0);
  page.link.faces = [9];
  await press('Roll Card Games', panel);
  expect(table.view.duel.field).toHaveLength(2);
});

test('C15: a name on the blank card leaves only the Bullshit roll, until it is put away', async () => {
  const { panel } = await firstTurn();
  await press('Make one up', panel);
  type(panel, 'blank-name', 'Second Moon');
  expect(panel.textContent).toContain('A mystery card takes a Bullshit roll');
  expect(buttonsOf(panel, 'Roll Card Games')).toHaveLength(0);
  await press('Put the blank card away', panel);
  expect(buttonsOf(panel, 'Roll Card Games')).toHaveLength(1);
});

describe('C17: against a face-down card', () => {
  /** Wren's player has pressed a roll button with a card and a line, and the rival has a Trap set. */
  async function declared({ here = true, asGm = false } = {}) {
    const table = new CastTable();
    const create = (seat, name, card) =>
      table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet({ name }), cards: [card] });
    const cy = asGm ? table.gm : table.seat('Cy');
    const wren = create(cy, 'Wren', { name: 'Tin Heron', kind: 'creature', copies: 2 });
    const ash = create(table.gm, 'Ash', { name: 'Pitfall', kind: 'trap', trigger: 'A step' });
    table.send(table.gm, { type: 'duel.start', duelists: [ash, wren], stakes: STAKES });
    table.roll(ash, 'cardGames', 9);
    table.roll(wren, 'cardGames', 8);
    const trapId = table.make(table.gm, { type: 'trap.set', characterId: ash, cardId: `${ash}.1` });
    table.roll(ash, 'cardGames', 9);
    const { page, panel, heading } = await yourMove(table, cy);
    page.room.link = page.link.state = {
      ...page.room.link,
      presence: { seats: here ? [table.gm] : [], spectators: 0 },
    };
    const send = page.link.send.bind(page.link);
    vi.spyOn(page.link, 'send').mockImplementation(async (command) => {
      await Promise.resolve();
      page.link.faces = command.type === 'roll.make' ? [9] : [];
      return send(command);
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await press('Play Tin Heron', panel);
    type(panel, 'chat', 'Take wing!');
    await press('Roll Card Games', panel);
    const wait = async (ms) => (page.catchUp(), vi.advanceTimersByTime(ms), settle());
    const rolls = () => rollsOf(table).filter(({ characterId }) => characterId === wren);
    return { table, panel, heading, ash, trapId, wait, rolls };
  }

  test('one press declares the move, and rolls once the rival has had a moment', async () => {
    const { table, panel, wait, rolls } = await declared();
    expect(table.view.duel.declared.narration).toBe('Take wing!');
    type(panel, 'chat', 'Half a thou');
    await wait(TRAP_WINDOW_MS - 1);
    expect(rolls()).toEqual([]);
    await wait(1);
    expect(rolls()).toMatchObject([{ stat: 'cardGames' }]);
    expect([rolls()[0].narration, fieldOf(panel, 'chat').value]).toEqual([undefined, 'Half a thou']);
  });

  test('the roll waits neither for a rival who is away, nor after a pass', async () => {
    const away = await declared({ here: false });
    await away.wait(0);
    expect(away.rolls()).toHaveLength(1);
    const { table, ash, wait, rolls } = await declared();
    table.send(table.gm, { type: 'move.pass', characterId: ash });
    await wait(0);
    expect(rolls()).toHaveLength(1);
  });

  test('the autopilot is waited for until it answers, however long the words take to read', async () => {
    const { table, ash, wait, rolls } = await declared();
    table.send(table.gm, { type: 'character.autopilot', characterId: ash, on: true });
    await wait(2 * TRAP_WINDOW_MS);
    expect(rolls()).toEqual([]);
    table.send(table.gm, { type: 'move.pass', characterId: ash });
    await wait(0);
    expect(rolls()).toHaveLength(1);
  });

  test('after a flip the roller answers, and rolls with another press', async () => {
    const { table, panel, heading, trapId, wait, rolls } = await declared();
    table.send(table.gm, { type: 'trap.flip', trapId });
    await wait(TRAP_WINDOW_MS);
    expect([rolls(), heading()]).toEqual([[], expect.stringContaining('A Trap! Answer it')]);
    type(panel, 'chat', 'I saw that coming.');
    await press('Roll Card Games', panel);
    expect(rolls()).toMatchObject([{ narration: 'I saw that coming.' }]);
  });

  test('an undo of the declared move calls the roll off', async () => {
    const { table, panel, wait, rolls } = await declared();
    table.send(table.gm, { type: 'action.undo' });
    await wait(TRAP_WINDOW_MS);
    expect([rolls(), buttonsOf(panel, 'Roll Card Games').length]).toEqual([[], 1]);
  });

  test('a GM who plays both sides passes, and the move rolls with its card played once', async () => {
    const { table, panel, wait, rolls } = await declared({ asGm: true });
    await press('Pass', panel);
    await wait(0);
    expect(rolls()).toHaveLength(1);
    expect(table.view.duel.field.filter(({ card }) => card)).toHaveLength(1);
  });
});

test('C17: a tap only raises a Trap, and the roll sets it face down beside the cards played', async () => {
  const { table, page, panel } = await firstTurn([
    { name: 'Tin Heron', kind: 'creature' },
    { name: 'Pitfall', kind: 'trap', trigger: 'A step' },
  ]);
  await press('Play Tin Heron', panel);
  await press('Set Pitfall face down', panel);
  expect(panel.textContent).toContain('Trigger: A step');
  expect(table.view.duel.field).toEqual([]);
  page.link.faces = [9];
  await press('Roll Card Games', panel);
  await vi.waitUntil(() => rollsOf(table).length === 1);
  expect(table.view.duel.field.map(({ card }) => card?.name ?? null)).toEqual([null, 'Tin Heron']);
  expect(JSON.stringify(table.logOf(null))).not.toContain('Pitfall');
});
