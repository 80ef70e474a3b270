import type { Locale } from '@plot-armor/messages';

/** The first of these language tags that we speak. Every kind of Chinese gets Traditional. */
export function matchLocale(tags: readonly (string | null | undefined)[]): Locale {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each ?? ''));
  return tag?.toLowerCase().startsWith('zh') ? 'zh-TW' : 'en';
}
