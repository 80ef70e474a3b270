import type { Result, RoomKey } from '@plot-armor/client';
import { baseLocale, getLocale, m } from '@plot-armor/messages';
import type { LoadAnswer } from '@plot-armor/protocol/adventures';
import type { Ruleset } from '@plot-armor/referee';
import { api } from '$lib/room/api';

const addresses = import.meta.glob<string>('./*/*.json', {
  base: '../../../../../../packages/messages/pilots',
  query: '?url',
  import: 'default',
  eager: true,
});

/** Where a game's pilot episode is, in English if nobody has translated it. A game may have none. */
export function pilotAddress(ruleset: Ruleset, locale: string = getLocale()): string | undefined {
  return addresses[`./${ruleset}/${locale}.json`] ?? addresses[`./${ruleset}/${baseLocale}.json`];
}

export function loadPilot(
  key: RoomKey,
  ruleset: Ruleset,
  secret: string,
  withSettings = true,
): Promise<Result<LoadAnswer>> {
  return loadShipped(key, pilotAddress(ruleset)!, secret, withSettings);
}

/** Loads an episode that comes with the product as any other adventure file. The same `secret` again loads nothing more. */
export async function loadShipped(
  key: RoomKey,
  address: string,
  secret: string,
  withSettings: boolean,
): Promise<Result<LoadAnswer>> {
  const file = await fetch(address)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (file) return api.loadAdventure(key, file, { secret, settings: `${withSettings}` });
  return { ok: false, status: 0, error: { code: 'offline', message: m.server_offline() } };
}
