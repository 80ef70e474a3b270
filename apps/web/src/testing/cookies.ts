import { vi } from 'vitest';
import { api } from '$lib/room/api';

/** Stands in for the server's cookies: a token for each room. */
export function cookieJar(): { tokens: Map<string, string>; online: boolean } {
  const jar = { tokens: new Map<string, string>(), online: true };
  const answer = async <Value>(work: () => Value) =>
    jar.online
      ? ({ ok: true, value: work() } as const)
      : ({ ok: false, status: 0, error: { code: 'offline', message: 'Offline' } } as const);
  vi.spyOn(api, 'keepTable').mockImplementation(({ roomId, token }) =>
    answer(() => (jar.tokens.set(roomId, token), null)),
  );
  vi.spyOn(api, 'dropTable').mockImplementation((roomId) => answer(() => (jar.tokens.delete(roomId), null)));
  vi.spyOn(api, 'keptTables').mockImplementation(() =>
    answer(() => ({ tables: [...jar.tokens].map(([roomId, token]) => ({ roomId, token, keptAt: 0 })) })),
  );
  return jar;
}
