import type { Game } from '$lib/room/game';
import { fetchCode } from '$lib/ui/fetch-code.svelte';

/** The table is apart from the way in, so that the socket opens without waiting for it. */
export const tableCode = (): Promise<typeof import('./Table.svelte')> => import('./Table.svelte');

/** What every seat shows at once, and no spectator needs. */
export const seatCode = {
  move: () => import('$lib/play/move/YourMove.svelte'),
  safety: () => import('$lib/table/safety/SafetyButton.svelte'),
  menu: () => import('./TableMenu.svelte'),
} satisfies Record<string, () => Promise<object>>;

const FONTS = [
  '400 1em Barlow',
  '600 1em Barlow',
  '700 1em Barlow Condensed',
  'italic 800 1em Barlow Condensed',
];

/** Fetches all that the table first shows, so that it is laid out once. The fonts come second, as it works without. */
export async function fetchTable(seated: boolean, game?: Game): Promise<void> {
  const parts = seated ? [...Object.values(seatCode), ...(game ? [game.loadMove] : [])] : [];
  // A part that fails says so in its own place.
  await Promise.all([fetchCode(tableCode), Promise.allSettled(parts.map((load) => fetchCode<object>(load)))]);
  for (const font of FONTS) document.fonts.load(font).catch(() => {});
}
