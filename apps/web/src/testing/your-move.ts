import type { TestTable } from '@plot-armor/referee/testing';
import YourMove from '$lib/play/move/YourMove.svelte';
import { choose, wordsOf } from './dialog';
import { TestPage } from './page';

/** Picks who speaks, or with which expression, from the face beside the box. */
export const speakAs = (panel: Element, name: string): Promise<void> => choose('Speaking as', name, panel);

/** Picks who hears the box. */
export const talkTo = (panel: Element, whom: string): Promise<void> => choose('Who hears it', whom, panel);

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
