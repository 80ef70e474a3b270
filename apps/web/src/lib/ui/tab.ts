import { on } from 'svelte/events';
import { recall, remember } from './storage';

export interface Tab {
  id: string;
  openedAt: number;
}

const KEY = 'plot-armor:tab';

/** The name is stored only between two pages, since a duplicated tab gets a copy of what is stored. */
function claim(): Tab {
  const fresh = { id: Math.random().toString(36).slice(2), openedAt: Date.now() };
  try {
    const tab = (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Tab | null) ?? fresh;
    sessionStorage.removeItem(KEY);
    on(window, 'pagehide', () => sessionStorage.setItem(KEY, JSON.stringify(tab)));
    on(window, 'pageshow', () => sessionStorage.removeItem(KEY));
    return tab;
  } catch {
    return fresh;
  }
}

/** This browser tab, which stays the same across a reload. */
export const thisTab = claim();

/** A random name that all of this browser's tabs share, by which a spectator's votes count once. */
export function thisBrowser(): string {
  const name = recall<string>('browser') ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  remember('browser', name);
  return name;
}
