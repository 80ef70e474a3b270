import { rulesets } from '@plot-armor/referee';
import { RandomPlayer, TestTable } from '@plot-armor/referee/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
// Compiled now, so that no test's time goes on what the stage fetches later.
import '$lib/play/duel/ProposalActions.svelte';
import '$lib/play/tournament/TournamentStage.svelte';
import '../audience/PollOnStage.svelte';
import '../credits/Credits.svelte';
import './strip/Strip.svelte';
import { api } from '$lib/room/api';
import { settle } from '$testing/controls';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import Previously from '../history/Previously.svelte';
import Stage from './Stage.svelte';

async function watch(table, you = null) {
  const page = await TestPage.open(table, you);
  const { room } = page;
  const stage = page.show(Stage, { feed: room.feed, roomId: room.id, room: you ? room : undefined });
  return { page, stage };
}

/** The words and labels on a stage, less those of the announcer and the dialogue box, which take their time. */
function seen(element) {
  if (element.matches('[aria-live], .dialogue')) return '';
  const inside = [...element.childNodes].map((node) =>
    node instanceof Element ? seen(node) : node instanceof Text ? node.data : '',
  );
  return [element.getAttribute('aria-label'), element.getAttribute('src'), ...inside]
    .join(' ')
    .replace(/\s+/g, ' ');
}

test.each(rulesets)(
  '%s: the stage after a reload equals the stage of a page that stayed open',
  async (ruleset) => {
    const stages = new Set();
    const bursts = fc.array(
      fc.record({
        steps: fc.integer({ min: 1, max: 12 }),
        concedes: fc.constantFrom(false, false, true),
        lines: fc.constantFrom(0, 0, 55),
      }),
      { minLength: 25, maxLength: 25 },
    );
    const property = fc.asyncProperty(fc.nat(), fc.boolean(), bursts, async (seed, seated, bursts) => {
      const table = new TestTable(ruleset, `${seed}`);
      const player = new RandomPlayer(table, `${seed}`);
      // A seat's stage is drawn without its buttons, which load at a pace of their own.
      const open = async () => {
        const page = await TestPage.open(table, seated ? table.ann : null);
        return { page, stage: page.show(Stage, { feed: page.room.feed, roomId: page.room.id }) };
      };
      const stayed = await open();
      for (const { steps, concedes, lines } of bursts) {
        for (let step = 0; step < steps; step++) {
          player.step();
          stayed.page.catchUp();
        }
        // Left to chance, few duels have a winner.
        const characterId = table.view.duel?.turn;
        const conceded = concedes && table.judge(table.view.gm, { type: 'duel.concede', characterId });
        if (conceded?.ok) table.commit(conceded);
        for (let line = 0; line < lines; line++) table.send(table.view.gm, { type: 'chat.send', text: 'gg' });
        stayed.page.catchUp();
        const reloaded = await open();
        // The credits wait until the closing words have been read.
        for (const { page } of [stayed, reloaded]) page.room.feed.dialogue.clear();
        await settle();
        await vi.dynamicImportSettled();
        await settle();
        expect(seen(reloaded.stage)).toBe(seen(stayed.stage));
        stages.add(seen(reloaded.stage));
        reloaded.page.close();
      }
      stayed.page.close();
    });
    await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
    for (const shown of [/Victory/, /Opening/, /Turn \d/, /Scene \d/])
      expect(
        [...stages].some((stage) => shown.test(stage)),
        `${shown}`,
      ).toBe(true);
  },
);

function concede(table) {
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
}

test('Victory outlasts a long chat and a reload, until the story moves on', async () => {
  const table = new CastTable();
  table.duel();
  concede(table);
  table.chat(55);
  const { page, stage } = await watch(table);
  const victory = () => (page.catchUp(), /Victory/.test(seen(stage)));
  expect(victory()).toBe(true);
  table.roll(table.vesper, 'cardGames', 9);
  expect(victory()).toBe(false);
  table.send(table.gm, { type: 'action.undo' });
  expect(victory()).toBe(true);
  table.send(table.gm, { type: 'scene.end' });
  expect(victory()).toBe(false);
});

test('"Previously on…" stays away once play has begun, however long the chat since', async () => {
  const table = new CastTable();
  table.send(table.gm, { type: 'episode.end' });
  table.send(table.gm, { type: 'stage.show', showing: 'scene' });
  await import('../history/RecapPanel.svelte');
  const read = vi.spyOn(api, 'log').mockResolvedValue({ ok: true, value: { events: [] } });
  const readsRecap = async () => {
    read.mockClear();
    (await TestPage.open(table, null)).show(Previously);
    await vi.dynamicImportSettled();
    return read.mock.calls.length > 0;
  };
  expect(await readsRecap()).toBe(true);
  table.duel();
  concede(table);
  table.chat(55);
  expect(await readsRecap()).toBe(false);
});

test('a proposal that is open when another duel ends can be accepted beside Victory', async () => {
  const table = new CastTable();
  table.send(table.ann, { type: 'duel.propose', duelists: [table.vesper, table.moth], stakes: STAKES });
  table.duel();
  concede(table);
  const { stage } = await watch(table, table.gm);
  await vi.dynamicImportSettled();
  expect(seen(stage)).toMatch(/Victory.*Vesper.*Moth.*Accept/);
});

test("a move's words stay up through its rerolls, and an undone roll leaves the stage", async () => {
  const table = new CastTable();
  table.duel();
  const { page, stage } = await watch(table);
  const now = () => (page.catchUp(), seen(stage));
  const said = () => stage.querySelector('.dialogue p').textContent;
  table.send(
    table.ann,
    { type: 'roll.make', characterId: table.vesper, stat: 'cardGames', narration: 'I draw!' },
    1,
  );
  table.send(table.ann, { type: 'roll.reroll', characterId: table.vesper, box: 'shtick' }, 9);
  const rerolled = now();
  expect(rerolled).toMatch(/Success.*Vesper · Card Games/);
  expect(said()).toBe('I draw!');
  table.roll(table.rook, 'cardGames', 8);
  expect(now()).toContain('Rook · Card Games');
  table.send(table.gm, { type: 'action.undo' });
  expect([now(), said()]).toEqual([rerolled, 'I draw!']);
});
