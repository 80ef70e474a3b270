import { readdirSync, readFileSync } from 'node:fs';
import { readyMades } from '@plot-armor/messages/cast';
import { rulesets } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { cardGamesSurprise } from '../../../packages/messages/src/games/childrens-card-games/surprise';
import { ladderScripts } from '../../../packages/messages/src/games/parts';
import { startNode } from './nodes';
import { http, refusal } from './tables';

const inRoot = (path) => new URL(`../../../${path}`, import.meta.url);
const read = (path) => readFileSync(inRoot(path), 'utf8');

test('an emblem is served by its name, to anyone, and no other name is', async () => {
  const { url } = await startNode();
  const { headers, bytes } = await http(url, 'GET /emblems/wolf-head.svg');
  expect(headers.get('content-type')).toBe('image/svg+xml');
  expect(`${bytes}`).toMatch(/^<svg .*<path fill="url\(#pale\)" d="[^"]{100,}"/s);
  for (const name of ['no-such-drawing', 'constructor', 'millenium-key'])
    expect(refusal(await http(url, `GET /emblems/${name}.svg`))).toBe('404 not_found');
});

test('the set has every emblem of the vocabulary, and a chosen one for every card that comes with the product', async () => {
  const names = new Set((await http((await startNode()).url, 'GET /emblems/names.json')).body);
  const words = 'apps/web/src/lib/ui/art/emblem-words';
  const suggested = readdirSync(inRoot(words)).flatMap((file) => read(`${words}/${file}`).match(/^\w\S*/gm));
  expect(suggested.length).toBeGreaterThan(700);
  expect([...suggested, 'abstract-001', 'abstract-121'].filter((name) => !names.has(name))).toEqual([]);

  const characters = ['en', 'zh-TW'].flatMap((locale: any) => [
    ...rulesets.flatMap((ruleset) => [
      ...readyMades(ruleset, locale).map(({ character }) => character),
      ladderScripts[ruleset].boss((text) => text({}, { locale })).character,
      ...[`pilots/${ruleset}`, `seasons/${ruleset}/2`, `seasons/${ruleset}/3`].flatMap(
        (folder) => JSON.parse(read(`packages/messages/${folder}/${locale}.json`)).npcs,
      ),
    ]),
    ...Array.from({ length: 12 }, (_, index) => cardGamesSurprise(locale, () => (index + 0.5) / 12)),
  ]);
  const cards = characters.flatMap(({ cards = [], sheet }) => [
    ...cards,
    ...(sheet.cards ?? []).map((name) => ({ name, ...sheet.emblems?.find(({ card }) => card === name) })),
  ]);
  expect(cards.length).toBeGreaterThan(250);
  expect(cards.filter(({ emblem }) => !names.has(emblem))).toEqual([]);
});
