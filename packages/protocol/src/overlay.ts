/** What an overlay's link asks for. */
export interface OverlayOptions {
  /** The whole stage with its backdrop, as against strips on a clear ground. */
  full: boolean;
  sound: boolean;
  /** A duel's id, or `tournament`. Null follows the main stage. */
  show: string | null;
}

export function overlayOptions(query: URLSearchParams): OverlayOptions {
  return {
    full: query.get('layout') === 'full',
    sound: query.get('sound') === '1',
    show: query.get('show') || null,
  };
}

export function overlayQuery(language?: string, options?: OverlayOptions): string {
  const query = new URLSearchParams();
  if (language) query.set('lang', language);
  if (options?.full) query.set('layout', 'full');
  if (options?.sound) query.set('sound', '1');
  if (options?.show) query.set('show', options.show);
  return String(query) && `?${query}`;
}
