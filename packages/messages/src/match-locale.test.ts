import { expect, test } from 'vitest';
import { matchLocale } from './match-locale';

test.each([
  [['zh-TW', 'en'], 'zh-TW'],
  [['ZH-hant-HK'], 'zh-TW'],
  [['en-GB', 'zh-TW'], 'en'],
  [['zh-CN', 'en'], 'zh-TW'],
  [[null, undefined, 'ja', 'zh'], 'zh-TW'],
  [['zha', 'fr'], 'en'],
  [[], 'en'],
  ['fr, zh-Hant-TW;q=0.9, en;q=0.8', 'zh-TW'],
  ['en-US,en;q=0.9,zh-TW;q=0.8', 'en'],
  [['fr', 'ja,zh;q=0.5'], 'zh-TW'],
  ['*', 'en'],
  ['!!, zh-, en', 'zh-TW'],
  ['zh-123456789-x', 'zh-TW'],
  ['', 'en'],
  [undefined, 'en'],
  [{ locale: 'zh' }, 'en'],
])('%j reads %s', (wanted, locale) => {
  expect(matchLocale(wanted)).toBe(locale);
});
