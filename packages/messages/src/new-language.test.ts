import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { rulesets } from '@plot-armor/referee';
import { RandomPlayer, TestTable } from '@plot-armor/referee/testing';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';

// A copy of this package gains two languages, by message files and the list alone. Both are the English in
// capitals, so any text that the code holds, or any choice between two known languages, shows as a difference.
const ADDED = ['ja', 'zh-CN'];

const original = fileURLToPath(new URL('..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'messages-'));
let added;

const readJson = (path) => JSON.parse(readFileSync(join(copy, path), 'utf8'));
const writeJson = (path, value) => writeFileSync(join(copy, path), JSON.stringify(value));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function capitals(message) {
  if (typeof message !== 'string')
    return message.map((variants) => ({ ...variants, match: mapValues(variants.match, capitals) }));
  return message.replace(/\{.*?\}|[a-z]+/g, (part) => (part.startsWith('{') ? part : part.toUpperCase()));
}

beforeAll(async () => {
  for (const path of ['src', 'text', 'project.inlang/settings.json'])
    cpSync(join(original, path), join(copy, path), { recursive: true });
  symlinkSync(join(original, 'node_modules'), join(copy, 'node_modules'), 'junction');

  const settings = readJson('project.inlang/settings.json');
  writeJson('project.inlang/settings.json', { ...settings, locales: [...settings.locales, ...ADDED] });
  for (const path of readdirSync(join(copy, 'text'), { recursive: true })) {
    if (!path.endsWith('en.json')) continue;
    const messages = mapValues(readJson(join('text', path)), capitals);
    for (const locale of ADDED) writeJson(join('text', dirname(path), `${locale}.json`), messages);
  }

  execFileSync(process.execPath, [join(original, 'compile.js')], { cwd: copy });
  const outfile = join(copy, 'bundle.mjs');
  const contents = "export * from './src/index'; export * from './src/cast';";
  buildSync({ stdin: { contents, resolveDir: copy }, bundle: true, format: 'esm', outfile });
  added = await import(pathToFileURL(outfile).href);
}, 60_000);

afterAll(() => rmSync(copy, { recursive: true }));

test('it is listed under its own name', () => {
  expect(added.languages).toContainEqual({ locale: 'ja', name: 'ENGLISH' });
});

test.each([
  ['fr, ja-JP;q=0.9, en;q=0.8', 'ja'],
  [['en', 'ja'], 'en'],
  [['zh-Hans'], 'zh-CN'],
  [['zh-HK'], 'zh-TW'],
])('%j is matched to %s', (wanted, locale) => {
  expect(added.matchLocale(wanted)).toBe(locale);
});

test('the ready-made cast speaks it', () => {
  const characters = rulesets.flatMap((ruleset) => added.readyMades(ruleset, 'ja'));
  const codes = ['key', 'kind', 'style', 'role', 'goal', 'look', 'emblem'];
  const inEnglish = [];
  JSON.stringify([characters, added.surprise('ja', () => 0)], (field, value) => {
    if (codes.includes(field)) return undefined;
    if (typeof value === 'string' && /[a-z]/.test(value.replace(/\{\w+\}/g, ''))) inEnglish.push(value);
    return value;
  });
  expect(characters[0].character.sheet.name).toBe('PRUDENCE BYLAW');
  expect(inEnglish).toEqual([]);
});

test('refusals speak it', () => {
  expect(added.refusalText({ code: 'wrong_stat', values: { stat: 'shadows' } }, 'ja')).toBe(
    'THIS ROLL MUST USE SHADOWS.',
  );
});

test('it joins sentences as its own messages say', () => {
  const { view } = new TestTable('childrens-card-games');
  const event = { type: 'roll.settled', characterId: 'gone', met: true, incapacitated: true };
  expect(added.logLine(event, view, 'ja').text).toBe('SOMEONE PULLS IT OFF. THEY ARE INCAPACITATED.');
});

/** Events whose line may be nothing but what people typed. */
const TYPED = ['chat.sent', 'time.titled', 'relationship.added'];

test.each(rulesets)('a log of %s reads in it', (ruleset) => {
  const { log, view } = new RandomPlayer(new TestTable(ruleset)).play(300);
  const texts = (locale) =>
    log
      .filter(({ event }) => !TYPED.includes(event.type))
      .flatMap(({ event }) => added.logLine(event, view, locale)?.text ?? []);
  const [english, inAdded] = [texts('en'), texts('ja')];
  expect(english.length).toBeGreaterThan(50);
  expect(english.filter((line, index) => line === inAdded[index])).toEqual([]);
});
