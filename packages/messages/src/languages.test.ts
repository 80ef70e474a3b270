import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const text = new URL('../text/', import.meta.url);
const areas = readdirSync(text);

function read(area, locale) {
  const { $schema, ...messages } = JSON.parse(readFileSync(new URL(`${area}/${locale}.json`, text), 'utf8'));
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

test.each(areas)('%s has the same messages and placeholders in both languages', (area) => {
  expect(outline(read(area, 'zh-TW'))).toEqual(outline(read(area, 'en')));
});

test('no key is in two areas', () => {
  const keys = areas.flatMap((area) => Object.keys(read(area, 'en')));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
