import { expect, onTestFinished, test, vi } from 'vitest';
import * as synth from '$lib/ui/synth';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { playCues } from './cues.svelte';
import { sound } from './sound.svelte';

test('remembered sound comes back at the first tap, in a browser that starts sound only during one', async () => {
  const synthesize = vi.spyOn(synth, 'synthesize').mockReturnValue();
  let tapping = false;
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'suspended';
      resume = async () => void (tapping && (this.state = 'running'));
    },
  );
  sound.on = true;
  onTestFinished(() => {
    sound.on = false;
    vi.unstubAllGlobals();
  });
  const table = new CastTable();
  const page = await TestPage.open(table, null);
  page.make(() => playCues(() => page.room.feed));
  const heard = async () => {
    table.roll(table.vesper, 'cardGames', 9);
    page.catchUp();
    await vi.dynamicImportSettled();
    return synthesize.mock.calls.map(([{ state }, cue]) => [state, cue]);
  };
  expect(await heard()).toEqual([]);
  tapping = true;
  document.body.click();
  tapping = false;
  expect(await heard()).toEqual([['running', 'success']]);
});
