import { isOpenMatch } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { prefersReducedMotion } from 'svelte/motion';
import { expect, onTestFinished, test, vi } from 'vitest';
import { matchCommand } from '$lib/play/tournament/starts.svelte';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import { expressionOf } from './showing';
import { sound } from './drama/sound.svelte';
import Stage from './Stage.svelte';
// Compiled now, so that no test's time goes on what the stage fetches later.
import '$lib/games/childrens-card-games/stage/PileDialog.svelte';
import './drama/CutIn.svelte';
import './DuelAside.svelte';
import './Roster.svelte';
import './strip/Strip.svelte';

const words = (element) => element?.textContent.replace(/\s+/g, ' ').trim();

async function watch(table, you = null, props = {}) {
  const page = await TestPage.open(table, you);
  const { room } = page;
  const stage = page.show(Stage, {
    feed: room.feed,
    roomId: room.id,
    room: you ? room : undefined,
    ...props,
  });
  await vi.dynamicImportSettled();
  const part = (label) => (page.catchUp(), stage.querySelector(`[aria-label="${label}"]`));
  const text = (selector) => (page.catchUp(), words(stage.querySelector(selector)));
  return { page, stage, part, text };
}

const HERON = { name: 'Tin Heron', kind: 'creature', text: 'Stands very still.', copies: 4 };
const OWL = { name: 'Brass Owl', kind: 'creature', text: 'Sees in the dark.', copies: 4 };
const PITFALL = { name: 'Pitfall', kind: 'trap', trigger: 'An attack', text: 'Down you go.' };

/** The GM's Ace, who has cards, has taken the opening from Rook. */
function withCards(settings?) {
  const table = new CastTable();
  if (settings) table.send(table.gm, { type: 'settings.change', settings });
  const sheet = sampleCardGamesSheet({ name: 'Ace' });
  const ace = table.make(table.gm, { type: 'character.create', sheet, cards: [HERON, OWL] });
  table.send(table.gm, { type: 'duel.start', duelists: [ace, table.rook], stakes: STAKES, track: 3 });
  table.roll(ace, 'cardGames', 10);
  table.roll(table.rook, 'cardGames', 9);
  const play = (type, places, more, ...faces) =>
    table.send(
      table.gm,
      { type, characterId: ace, cards: places.map((place) => `${ace}.${place}`), ...more },
      ...faces,
    );
  return { table, ace, play };
}

test('a turn shows its line and card, then its die, and a failure cracks the card once it stands', async () => {
  const { table, ace, play } = withCards();
  const { stage, part, text } = await watch(table);
  play('move.declare', [1], { narration: 'Take wing!' });
  expect(words(part('Cards of this move'))).toBe('Tin Heron Creature Stands very still.');
  expect(text('.stage')).toMatch(/Turn 1.*The die will decide.*Ace Take wing!/);
  expect(text('.centre')).not.toContain('Success');

  table.roll(ace, 'cardGames', 1);
  expect(text('.ring')).toMatch(/Tin Heron.*Failure/);
  expect(stage.querySelector('.cracked')).toBe(null);
  table.send(table.gm, { type: 'roll.accept', characterId: ace });
  expect(text('.cracked')).toContain('Tin Heron');

  table.roll(table.rook, 'cardGames', 9);
  expect(part('Cards of this move')).toBe(null);
});

test("a Trap is held up with its trigger on its owner's side, across from the card that it answers", async () => {
  const table = new CastTable();
  const { gm } = table;
  const [ace, imp] = [HERON, PITFALL].map((card) =>
    table.make(gm, { type: 'character.create', sheet: sampleCardGamesSheet(), cards: [card] }),
  );
  table.send(gm, { type: 'duel.start', duelists: [ace, imp], stakes: STAKES });
  table.roll(ace, 'cardGames', 9);
  table.roll(imp, 'cardGames', 10);
  table.send(gm, { type: 'trap.set', characterId: imp, cardId: `${imp}.1` });
  table.roll(imp, 'cardGames', 9);
  table.send(gm, { type: 'move.declare', characterId: ace, cards: [`${ace}.1`] });
  table.send(gm, { type: 'trap.flip', trapId: table.view.duel.field.find(({ card }) => !card).id });
  const { text } = await watch(table);
  expect(text('.held.challenger')).toContain('Tin Heron');
  expect(text('.held.defender')).toMatch(/Pitfall.*An attack.*Down you go/);
});

test('S10: a named card is held up', async () => {
  const table = new CastTable('shadows-and-friendship');
  table.duel();
  table.roll(table.vesper, 'shadows', 1, 1);
  table.roll(table.rook, 'shadows', 6, 6);
  table.send(table.ann, { type: 'roll.make', characterId: table.vesper, stat: 'shadows', card: 'Dusk Fox' });
  expect(words((await watch(table)).part('Cards of this move'))).toBe('Dusk Fox');
});

test('a crowded field shows its newest cards and counts the rest, and a spectator opens it to read them', async () => {
  const { table, play } = withCards();
  play('roll.make', [1, 1, 1, 1], { stat: 'cardGames' }, 9);
  table.roll(table.rook, 'cardGames', 9);
  play('roll.make', [2, 2], { stat: 'cardGames' }, 9);
  const field = (await watch(table)).part('Field of Ace');
  expect(words(field)).toMatch(/^\+3 ?Tin Heron.*Brass Owl.*Brass Owl/);
  expect(field.querySelectorAll('.slot')).toHaveLength(3);

  field.querySelector('button').click();
  await vi.waitFor(() => expect(words(document.querySelector('[role=dialog]'))).toContain(OWL.text));
});

test('C19: a prize lies with the stakes of the side that would win it, and a raise has a line of its own', async () => {
  const table = new CastTable();
  const sheet = sampleCardGamesSheet({ name: 'Ace' });
  const ace = table.make(table.gm, { type: 'character.create', sheet, cards: [HERON] });
  table.send(table.gm, { type: 'duel.start', duelists: [ace, table.rook], stakes: STAKES });
  table.send(table.gm, { type: 'card.stake', cardId: `${ace}.1` });
  table.send(table.gm, { type: 'duel.raise', win: 'the moon falls' });
  const { stage } = await watch(table, null, { transparent: true });
  const lines = (side) => [...stage.querySelectorAll(`.${side} .words .text`)].map(words);
  expect(lines('win')).toEqual([STAKES.win, '+ the moon falls']);
  expect(lines('lose')).toEqual([STAKES.lose, '+ Prize: Tin Heron']);
  expect(words(stage.querySelector('.lose .card'))).toContain('Tin Heron');
});

test('D10: a team shows who is up, who is next and who has left, and all of it shares Victory', async () => {
  const table = new CastTable();
  const pip = table.make(table.gm, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Pip' }),
  });
  const lineup = { duelists: [table.vesper, table.moth], partners: [[table.rook, pip], []] };
  table.send(table.gm, { type: 'duel.start', ...lineup, stakes: STAKES });
  table.roll(table.vesper, 'cardGames', 10);
  table.roll(table.moth, 'cardGames', 9);
  const { part, text } = await watch(table);
  const roster = () =>
    [...part("Vesper's team").children].map((member) =>
      [...member.querySelectorAll('bdi, b')].map(words).join(' '),
    );
  expect(roster()).toEqual(['Vesper Up', 'Rook Next', 'Pip']);

  table.roll(table.vesper, 'cardGames', 9);
  expect(roster()).toEqual(['Vesper', 'Rook Next', 'Pip']);
  expect(text('.challenger h3')).toBe('Vesper');
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  table.roll(table.moth, 'cardGames', 9);
  expect(roster()).toEqual(['Vesper Next', 'Rook Out', 'Pip Up']);
  expect(text('.challenger h3')).toBe('Pip');

  table.send(table.gm, { type: 'duel.concede', characterId: table.moth });
  expect(text('.centre h2')).toBe('Victory Vesper, Rook, and Pip');
});

test('a dropped player and an autopilot are marked', async () => {
  const table = new TwoDuelsTable();
  table.send(table.gm, { type: 'character.autopilot', characterId: table.moth, on: true });
  const own = await watch(table, table.cy);
  expect(own.text('.challenger')).toContain('Autopilot');
  expect(own.text('.defender')).not.toMatch(/Offline|Autopilot/);

  const { page, text } = await watch(table);
  page.link.state = { ...page.link.state, presence: { seats: [table.ann], spectators: 1 } };
  expect(text('.challenger')).not.toContain('Offline');
  expect(text('.defender')).toContain('Offline');
});

test('one plain duel has no strip', async () => {
  const table = new CastTable();
  table.duel();
  expect((await watch(table, table.gm)).part('What to watch')).toBe(null);
});

test('D11: the strip calls the GM to an NPC, and puts the picked duel on the main stage', async () => {
  const table = new TwoDuelsTable();
  const { page, part, text } = await watch(table, table.gm);
  const [main, side] = part('What to watch').querySelectorAll('button');
  expect(words(main)).toMatch(/Vesper.*Rook.*On the main stage$/);
  expect(words(side)).toMatch(/Moth.*Wren.*Waiting for you to play Moth$/);
  expect(part('To the main stage')).toBe(null);

  side.click();
  expect(text('.challenger h3')).toBe('Moth');
  part('To the main stage').click();
  await vi.waitFor(() => expect(page.room.feed.picked).toBe(null));
  expect([table.view.duel.id, text('.challenger h3')]).toEqual([table.side, 'Moth']);
});

test('only the watched duel makes sound and is read out, once', async () => {
  const table = new TwoDuelsTable();
  const { text } = await watch(table);
  const play = vi.spyOn(sound, 'play');
  onTestFinished(() => play.mockRestore());
  table.roll(table.moth, 'cardGames', 9);
  expect([text('.stage > [aria-live]'), play.mock.calls]).toEqual(['', []]);
  table.roll(table.vesper, 'cardGames', 8);
  expect(text('.stage > [aria-live]').match(/8 is above/g)).toHaveLength(1);
  expect(play.mock.calls).toEqual([['success']]);
});

test('the GM moves the stage on from a finished duel', async () => {
  const table = new CastTable();
  table.duel();
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  const { part, text } = await watch(table, table.gm);
  part('On to the scene').click();
  expect(text('.stage')).not.toContain('Victory');
});

test("a conflict rolled during a duel has a die of its own, and its outcome outlasts the duel's next roll", async () => {
  const table = new CastTable();
  table.duel();
  table.roll(table.vesper, 'cardGames', 10);
  const stakes = { win: 'The door opens', lose: 'No' };
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes });
  table.roll(table.moth, 'cardGames', 9);
  const { part, text } = await watch(table);
  expect(text('.centre')).toContain('Vesper · Card Games');
  table.roll(table.rook, 'cardGames', 8);
  expect(words(part('Beside the duel'))).toMatch(/Moth · Card Games.*The door opens/);

  // Each event of a test table comes a second after the last.
  table.chat(15);
  table.roll(table.vesper, 'cardGames', 9);
  expect(part('Beside the duel')).toBe(null);
});

test('what is said in character reaches the duel, and its next roll does not clear it', async () => {
  const table = new CastTable();
  table.duel();
  const { text } = await watch(table);
  table.send(table.gm, { type: 'chat.send', as: table.moth, text: 'Behind you!' });
  expect(text('.dialogue')).toBe('Moth Behind you!');
  table.roll(table.vesper, 'cardGames', 9);
  expect(text('.dialogue')).toBe('Moth Behind you!');
});

test("an NPC's entrance and a champion get a cut-in, unless motion is reduced", async () => {
  const table = new CastTable();
  const lurker = (name) =>
    table.make(table.gm, { type: 'character.create', sheet: sampleCardGamesSheet({ name }), hidden: true });
  const { stage, text } = await watch(table);
  table.send(table.gm, { type: 'character.enter', characterId: lurker('Pip') });
  expect([text('.cut-in'), text('.cast')]).toEqual([undefined, 'Pip']);

  vi.spyOn(prefersReducedMotion, 'current', 'get').mockReturnValue(false);
  table.send(table.gm, { type: 'character.enter', characterId: lurker('Wren') });
  await vi.waitFor(() => expect(text('.cut-in')).toMatch(/Wren$/));
  stage.querySelector('.cut-in').dispatchEvent(new Event('animationend', { bubbles: true }));

  const entrants = [table.vesper, table.rook, table.moth];
  table.send(table.gm, { type: 'tournament.open', title: 'Cup', format: 'knockout', entrants });
  for (const characterId of entrants.slice(1))
    table.send(table.gm, { type: 'tournament.withdraw', characterId });
  await vi.waitFor(() => expect(text('.cut-in')).toMatch(/^Champion ?Vesper$/));
});

test('faces react to a success, a failure and Victory', () => {
  const table = new CastTable();
  table.duel();
  const faces = (mark) =>
    table.view.duel.duelists.map((id) =>
      expressionOf(table.view.duel, id, { mover: table.vesper, mark, stands: true }),
    );
  expect([faces('success'), faces('miss')]).toEqual([
    ['happy', 'shocked'],
    ['sad', 'happy'],
  ]);
  table.send(table.ann, { type: 'duel.concede', characterId: table.vesper });
  expect(faces('success')).toEqual(['sad', 'happy']);
});

test('D7: a hit takes life points off, and says how many', async () => {
  const { table, play } = withCards({ lifeFollows: true });
  const { stage, text } = await watch(table);
  play('roll.make', [1], { stat: 'cardGames' }, 9);
  expect(text('.defender .life')).toBe('LP 2650');
  expect(stage.querySelector('.defender .change').dataset.change).toBe('−1350');
});

test('a jump back to before a hit flashes no life, and shatters no box', async () => {
  const { table, play } = withCards({ lifeFollows: true });
  const { page, stage, text } = await watch(table);
  const { feed } = page.room;
  const before = feed.view;
  play('roll.make', [1], { stat: 'cardGames' }, 9);
  page.catchUp();
  feed.seek(before, []);
  expect(text('.defender .life')).toBe('LP 4000');
  expect(stage.querySelector('.change, .box i')).toBe(null);
});

test('a field has no empty slots, and a graveyard shows only once it holds a card', async () => {
  const { table, ace, play } = withCards();
  const { part } = await watch(table);
  play('roll.make', [1], { stat: 'cardGames' }, 1);
  expect([part('Field of Ace').children.length, part('Field of Rook').children.length]).toEqual([1, 0]);
  table.send(table.gm, { type: 'roll.accept', characterId: ace });
  expect(words(part('Field of Ace'))).toMatch(/^Graveyard of Ace ?1$/);
});

test('sealed stakes are one envelope, and once opened show only the side that came true', async () => {
  const table = new CastTable();
  const duelists = [table.vesper, table.rook];
  table.send(table.gm, { type: 'settings.change', settings: { winChance: false } });
  table.send(table.gm, { type: 'duel.start', duelists, stakes: { ...STAKES, sealed: true } });
  const { part } = await watch(table);
  expect(words(part('Stakes'))).toBe('Sealed stakes');
  table.send(table.ann, { type: 'duel.concede', characterId: table.vesper });
  expect(words(part('Stakes'))).toBe(`This comes true ${STAKES.lose}`);
});

test("a match shows the stakes that its GM wrote, and not the bracket's own", async () => {
  const shown = async (written?) => {
    const table = new CastTable();
    const entrants = [table.vesper, table.rook, table.moth];
    table.send(table.gm, { type: 'tournament.open', title: 'Cup', format: 'knockout', entrants });
    const match = Object.values(table.view.tournament.matches).find(isOpenMatch);
    const command = matchCommand(table.view, match, 3);
    table.send(table.gm, { ...command, stakes: written ?? command.stakes });
    return (await watch(table)).text('.stakes .side');
  };
  expect(await shown()).toBe(undefined);
  expect(await shown(STAKES)).toContain(STAKES.win);
});
