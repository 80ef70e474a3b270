import type { TestTable } from '@plot-armor/referee/testing';
import YourMove from '$lib/play/move/YourMove.svelte';
import { wordsOf } from './dialog';
import { TestPage } from './page';

/** A seat's page with "your move" drawn, and what its heading says. */
export async function yourMove(
  table: TestTable,
  seatId: string,
): Promise<{ page: TestPage; panel: HTMLElement; heading: () => string }> {
  const page = await TestPage.open(table, seatId);
  const panel = page.show(YourMove, { parts: (await page.game.loadMove()).default });
  const heading = (): string => {
    page.catchUp();
    return wordsOf(panel.querySelector('h2')!);
  };
  return { page, panel, heading };
}
