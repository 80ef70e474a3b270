import { readFileSync } from 'node:fs';
import { TestTable } from '@plot-armor/referee/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { partsOfNotes } from '$lib/play/prep/quotes';
import { nextEpisode } from './season';

const fileAt = (path) => JSON.parse(readFileSync(`packages/messages/${path}`, 'utf8'));

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['childrens-card-games', 'en', ['The Other Three Legs', 'Some Assembly Required']],
  ['shadows-and-friendship', 'zh-TW', ['太陽橫著擺', '最後一頁']],
])(
  'a table of %s that played its pilot in %s is offered each episode in turn',
  async (ruleset, locale, titles) => {
    vi.stubGlobal('fetch', async (address) => Response.json(fileAt(address.match(/seasons.*\.json/)[0])));
    const table = new TestTable(ruleset);
    const offers = [(await nextEpisode(table.view))?.title];
    for (const folder of [`pilots/${ruleset}`, `seasons/${ruleset}/2`, `seasons/${ruleset}/3`]) {
      for (const { sheet, returning } of fileAt(`${folder}/${locale}.json`).npcs)
        if (!returning) table.make(table.gm, { type: 'character.create', sheet, hidden: true });
      offers.push((await nextEpisode(table.view))?.title);
    }
    expect(offers).toEqual([undefined, ...titles, undefined]);
  },
);

test.each(
  ['en', 'zh-TW'].flatMap((locale) => [
    ['childrens-card-games', locale, 'count max max errata goblin uncle count goblin'],
    ['shadows-and-friendship', locale, 'clerk clerk grudge zenith'],
  ]),
)('each quotation in the pilot of %s in %s names who says it', (ruleset, locale, speakers) => {
  const { npcs, runSheet } = fileAt(`pilots/${ruleset}/${locale}.json`);
  const cast = npcs.map(({ key, sheet }) => ({ id: key, name: sheet.name }));
  const parts = runSheet.flatMap(({ notes }) => partsOfNotes([notes].flat().join('\n'), cast, null));
  expect(parts.flatMap(({ quote }) => (quote ? (quote.voice?.id ?? 'narrator') : [])).join(' ')).toBe(
    speakers,
  );
});
