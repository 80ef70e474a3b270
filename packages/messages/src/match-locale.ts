import { match } from '@formatjs/intl-localematcher';
import { baseLocale, type Locale, locales } from '../generated/runtime.js';

/** A tag's language, script and region. The matcher throws on a malformed tag, so it is given no more. */
const TAG = /^([a-z]{2,3})\b(?:-[a-z]{4}\b)?(?:-(?:[a-z]{2}|\d{3})\b)?/;

/**
 * The first language that we have, from a tag, an Accept-Language header or a list of either. Browsers list
 * them best first. Any variety of a language beats a later language, so `zh-CN, en` gets `zh-TW`.
 *
 * The matcher's tables weigh 12 kB gzipped, so a page should read the answer from `<html lang>`.
 */
export function matchLocale(wanted: unknown): Locale {
  const tags = [wanted].flat().flatMap((each) => (typeof each === 'string' ? each.split(',') : []));
  for (const each of tags) {
    const [tag = '', language] = TAG.exec(each.trim().toLowerCase()) ?? [];
    const varieties = locales.filter((locale) => locale.split('-')[0] === language);
    if (varieties[0]) return match([tag], varieties, varieties[0]) as Locale;
  }
  return baseLocale;
}
