import { readdirSync, readFileSync } from 'node:fs';
import { TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { listText, logLine, m } from './index';
import { isolate } from './isolate';

const DANA = 'דנה';
const apart = (text) => `\u2068${text}\u2069`;

test.each(['Ann', '小明', '3 🐉'])('%s is left as it is', (text) => expect(isolate(text)).toBe(text));

test('a right-to-left name is set apart in a message, in a list and in a line of chat', () => {
  expect(m.log_life_changed({ name: DANA, was: 4000, life: 3 }, { locale: 'en' })).toBe(
    `${apart(DANA)}'s life points: 4000 → 3`,
  );
  expect(listText([DANA, 'Bob'], { locale: 'en' })).toBe(`${apart(DANA)} and Bob`);
  const table = new TestTable('childrens-card-games');
  const [said] = table.send(table.ann, { type: 'chat.send', text: DANA });
  expect(logLine(said, table.view, 'en').text).toBe(apart(DANA));
});

test('typed direction controls cannot reach past the text', () => {
  expect(isolate('\u2069\u202eAnn')).toBe(apart('\u202eAnn'));
  expect(isolate('\u2067Ann')).toBe(apart('\u2067Ann\u2069'));
});

test('every placeholder of every compiled message is isolated', () => {
  const folder = new URL('../generated/messages/', import.meta.url);
  const placeholders = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/\$\{.*?\}/g) ?? []);
  expect(placeholders.length).toBeGreaterThan(100);
  expect(placeholders.filter((each) => !each.startsWith('${isolate('))).toEqual([]);
});
