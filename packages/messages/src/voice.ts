import type { Locale } from '../generated/runtime.js';

/** How to say things. A room's `settings` will do as one, in the reader's current language. */
export interface Voice {
  locale?: Locale;
  tvEdit?: boolean;
}

/** A message with no placeholders. */
export type Term = (inputs: Record<string, never>, voice: Voice) => string;

export type Message<Inputs> = (inputs: Inputs, voice: Voice) => string;
