import { episodesOf, type ReplayLog } from '@plot-armor/referee';
import { advance, earlierView, emptyState } from '@plot-armor/referee/server';
import type { TestTable } from '@plot-armor/referee/testing';
import { vi } from 'vitest';
import { api } from '$lib/room/api';
import type { Game } from '$lib/room/game';
import { cutting, type Step } from '$lib/show/replay/steps';

export function stepsOf(replayLog: ReplayLog, game: Game): Step[] {
  const work = cutting(replayLog, game);
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** Answers the requests for a table's past, as the server would for this seat. */
export function servePast(table: TestTable, seatId: string | null): void {
  vi.spyOn(api, 'log').mockImplementation(
    async (_, { after, before, limit = Infinity, types, pinned } = {}) => {
      const events = table
        .logOf(seatId)
        .filter(({ seq }) => seq > (after ?? 0) && seq < (before ?? Infinity))
        .filter(({ seq }) => !pinned || seq in table.view.pins)
        .filter(({ type }) => types?.split(',').includes(type) ?? true);
      return { ok: true, value: { events: after === undefined ? events.slice(-limit) : events } };
    },
  );
  vi.spyOn(api, 'call').mockImplementation(async (path, { query } = {}) => {
    if (!path.endsWith('/episode')) return { ok: false, status: 0, error: { code: 'offline', message: '' } };
    const episode = episodesOf(table.view, table.logOf(null)).find(
      (each) => each.episode === query?.episode,
    )!;
    const then = table.log.filter(({ event }) => event.seq <= episode.after).reduce(advance, emptyState);
    return { ok: true, value: { ...episode, view: earlierView(then.view, table.state, { seatId }) } };
  });
}
