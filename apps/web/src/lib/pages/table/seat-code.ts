import { fetchCode } from '$lib/ui/fetch-code.svelte';

/** What every seat shows at once, and no spectator needs. */
export const seatCode = {
  move: () => import('$lib/play/move/YourMove.svelte'),
  safety: () => import('$lib/table/safety/SafetyButton.svelte'),
  menu: () => import('./TableMenu.svelte'),
} satisfies Record<string, () => Promise<object>>;

/** What has come by the time of the snapshot is drawn with the table. A failure shows where the code is used. */
export function fetchSeatCode(): void {
  for (const load of Object.values(seatCode)) fetchCode<object>(load).catch(() => {});
}
