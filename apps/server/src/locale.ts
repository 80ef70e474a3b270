import type { Locale } from '@plot-armor/messages';

/** The first language that we have, from a tag or an Accept-Language list. Browsers list them best first. */
export function pickLocale(languages: unknown): Locale {
  const first = typeof languages === 'string' ? /(?:^|,)\s*(en|zh)\b/i.exec(languages)?.[1] : undefined;
  return first?.toLowerCase() === 'zh' ? 'zh-TW' : 'en';
}
