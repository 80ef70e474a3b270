const prefix = 'plot-armor:';

/** Reads what this browser remembers. Storage that is blocked or damaged counts as empty. */
export function recall<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(prefix + key);
    return text === null ? undefined : (JSON.parse(text) as T);
  } catch {
    return undefined;
  }
}

/** Remembers a value, or forgets the key when given `undefined`. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // Play goes on in a browser whose storage is blocked or full.
  }
}
