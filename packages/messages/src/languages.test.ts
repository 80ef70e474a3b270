import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { defaultSettings, gameRules, rulesets } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { baseLocale, languages, locales, settingName } from './index';
import { games } from './games';

const text = new URL('../text/', import.meta.url);
const files = readdirSync(text, { recursive: true }).filter((path) => path.endsWith('.json'));
const folders = [...new Set(files.map(dirname))];

function source(folder, locale) {
  return readFileSync(new URL(`${folder}/${locale}.json`, text), 'utf8');
}

function read(folder, locale) {
  const { $schema, ...messages } = JSON.parse(source(folder, locale));
  return messages;
}

/** A message is a pattern, or a list of variants whose inputs are declared and whose locals are not inputs. */
function placeholders(message) {
  const { declarations = [], match = { only: message } } = typeof message === 'string' ? {} : message[0];
  const declared = (kind) => declarations.flatMap((line) => line.match(`^${kind} (\\w+)`)?.[1] ?? []);
  const used = Object.values(match).flatMap((pattern) => [...String(pattern).matchAll(/\{(\w+)\}/g)]);
  const names = new Set([...declared('input'), ...used.map(([, name]) => name)]);
  return [...names].filter((name) => !declared('local').includes(name)).sort();
}

function outline(messages) {
  return Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, placeholders(message)]));
}

test.each(folders)('%s has the same messages and placeholders in every language', (folder) => {
  for (const locale of locales)
    expect(outline(read(folder, locale))).toEqual(outline(read(folder, baseLocale)));
});

test('every file is named after a listed language', () => {
  expect(files.filter((path) => !locales.includes(basename(path, '.json')))).toEqual([]);
});

test.each(locales)('no key is defined twice in %s', (locale) => {
  // Parsing would hide a key that one file repeats. Prettier puts a file's keys two spaces in.
  const keys = folders.flatMap((folder) => source(folder, locale).match(/(?<=^ {2}")\w+(?=":)/gm) ?? []);
  expect(keys).toEqual(expect.arrayContaining(['log_victory']));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('each language has a name of its own', () => {
  expect(new Set(languages.map(({ name }) => name)).size).toBe(locales.length);
});

test.each(rulesets)('%s names exactly the stats that its rules have', (ruleset) => {
  expect(Object.keys(games[ruleset].stats).sort()).toEqual([...gameRules[ruleset].stats].sort());
});

test('every setting has a name', () => {
  expect(Object.keys(defaultSettings).filter((setting) => settingName(setting) === setting)).toEqual([]);
});
