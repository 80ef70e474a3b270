import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import * as synth from '$lib/ui/synth';
import { settle } from '$testing/controls';
import { dialogText, field, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { alerts, Alerts } from './alerts.svelte';
import AlertsDialog from './AlertsDialog.svelte';
import TurnCall from './TurnCall.svelte';

let shown, chimes;

function browserWith(permission) {
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal(
    'Notification',
    class {
      static permission = permission;
      static requestPermission = async () => permission;
      constructor(title, { body }) {
        shown.push(`${title}: ${body}`);
      }
      close = () => shown.splice(0);
    },
  );
}

beforeEach(() => {
  [shown, chimes] = [[], 0];
  alerts.asked = {};
  vi.spyOn(alerts, 'unlockSound').mockReturnValue();
  vi.spyOn(alerts, 'chime').mockImplementation(() => void (alerts.asked.chime && chimes++));
  vi.spyOn(document, 'hasFocus').mockReturnValue(false);
  onTestFinished(() => void vi.unstubAllGlobals());
});

/** Bob's page, opened on his turn. */
async function bobsPage() {
  const table = new CastTable();
  table.duel();
  table.roll(table.vesper, 'cardGames', 8);
  table.roll(table.rook, 'cardGames', 9);
  const page = await TestPage.open(table, table.bob);
  page.show(TurnCall);
  page.show(AlertsDialog, { onclose() {} });
  await settle();
  async function roll(characterId) {
    table.roll(characterId, 'cardGames', 10);
    page.catchUp();
    await settle();
  }
  return { table, page, roll };
}

test('a seat that asked is called once for each wait, and the notification goes when it has moved', async () => {
  browserWith('granted');
  alerts.asked = { chime: true };
  const { table, page, roll } = await bobsPage();
  tick('Show a notification');
  await roll(table.rook);
  expect([chimes, shown]).toEqual([0, []]);
  await roll(table.vesper);
  table.chat(2);
  page.catchUp();
  expect([chimes, shown]).toEqual([1, ['Your turn: Test table']]);
  await roll(table.rook);
  expect(shown).toEqual([]);
});

test.each([
  ['did not ask', {}, false],
  ['is looking at the page', { notification: true }, true],
])('someone who %s gets no notification', async (_, asked, focused) => {
  browserWith('granted');
  alerts.asked = asked;
  vi.mocked(document.hasFocus).mockReturnValue(focused);
  const { table, roll } = await bobsPage();
  await roll(table.rook);
  await roll(table.vesper);
  expect(shown).toEqual([]);
});

test('three tabs chime once for a turn, even where two of them claim it together', () => {
  vi.useFakeTimers();
  const synthesize = vi.spyOn(synth, 'synthesize').mockReturnValue();
  vi.stubGlobal(
    'AudioContext',
    class {
      resume = vi.fn();
    },
  );
  const tabs = [new Alerts(), new Alerts(), new Alerts()];
  for (const tab of tabs) {
    tab.ask('chime', true);
    tab.unlockSound();
  }
  for (const turn of [1, 2]) {
    tabs[0].chime();
    // The second tab looks before the first one's claim has reached it.
    localStorage.removeItem('plot-armor:chimed');
    tabs[1].chime();
    vi.advanceTimersByTime(1500);
    tabs[2].chime();
    vi.advanceTimersByTime(10_000);
    expect(synthesize).toHaveBeenCalledTimes(turn);
  }
});

test('a browser that blocks notifications is said to', async () => {
  browserWith('denied');
  await bobsPage();
  tick('Show a notification');
  await settle();
  expect(field('Show a notification').checked).toBe(false);
  expect(dialogText()).toContain('blocks notifications');
});
