import { getLocale, type Locale } from '../generated/runtime.js';
import { isolate } from './isolate';

/** How to say things. A room's `settings` will do as one, in the reader's current language. */
export interface Voice {
  locale?: Locale;
  tvEdit?: boolean;
}

/** A message with no placeholders. */
export type Term = (inputs: Record<string, never>, voice: Voice) => string;

export type Message<Inputs> = (inputs: Inputs, voice: Voice) => string;

/** "A, B, and C", or "A or B", as the language writes it. */
export function listText(
  items: string[],
  voice: Voice = {},
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(voice.locale ?? getLocale(), { type }).format(items.map(isolate));
}
