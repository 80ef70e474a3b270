import { getLocale } from '../generated/runtime.js';
import { isolate } from './isolate';
import type { Voice } from './voice';

/** "A, B, and C", or "A or B", as the language writes it. */
export function listText(
  items: string[],
  voice: Voice = {},
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(voice.locale ?? getLocale(), { type }).format(items.map(isolate));
}
