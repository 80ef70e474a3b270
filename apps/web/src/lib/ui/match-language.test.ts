import { expect, test } from 'vitest';
import { matchLocale } from './match-language';

test.each([
  [['zh-TW', 'en'], 'zh-TW'],
  [['ZH-hant-HK'], 'zh-TW'],
  [['en-GB', 'zh-TW'], 'en'],
  [[null, undefined, 'ja', 'zh'], 'zh-TW'],
  [['zha', 'fr'], 'en'],
  [[], 'en'],
])('%j reads %s', (tags, locale) => {
  expect(matchLocale(tags)).toBe(locale);
});
