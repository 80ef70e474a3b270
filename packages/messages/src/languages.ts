import { m } from '../generated/messages.js';
import { type Locale, locales } from '../generated/runtime.js';

export interface Language {
  locale: Locale;
  /** What the language calls itself. */
  name: string;
}

/** Every language that `project.inlang/settings.json` lists, in its order. */
export const languages: Language[] = locales.map((locale) => ({
  locale,
  name: m.common_language_name({}, { locale }),
}));
