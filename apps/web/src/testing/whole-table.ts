import type { TestTable } from '@plot-armor/referee/testing';
import { vi } from 'vitest';
import Table from '$lib/pages/table/Table.svelte';
import { settle } from './controls';
import { wordsOf } from './dialog';
import { TestPage } from './page';

const PARTS = {
  stage: '[aria-label=Stage]',
  log: '[role=log]',
  cast: '[role=group][aria-label=Cast]',
  tools: '[role=group][aria-label$=tools]',
};

/** The whole table as a seat, or with null a spectator, sees it. */
export async function wholeTable(table: TestTable, you: string | null) {
  const page = await TestPage.open(table, you);
  const screen = page.show(Table);

  /** Brings the page up to date, with whatever it then has to load, and gives a part of it. */
  async function at(part?: keyof typeof PARTS): Promise<Element> {
    page.catchUp();
    // A part that has just loaded may load another, so this goes on until the page stands still.
    let drawn;
    do {
      drawn = screen.innerHTML;
      await vi.dynamicImportSettled();
      await settle();
    } while (drawn !== screen.innerHTML);
    return part ? screen.querySelector(PARTS[part])! : screen;
  }

  await at();
  return { page, screen, at, reads: async (part?: keyof typeof PARTS) => wordsOf(await at(part)) };
}
