import { readFileSync } from 'node:fs';
import { TestTable } from '@plot-armor/referee/testing';
import { afterEach, expect, test, vi } from 'vitest';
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
