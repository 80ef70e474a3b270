import { writeFileSync } from 'node:fs';
import { onPath } from '../../scripts/browser.js';
import { expect, test } from '../support';
import { type Browser, drive } from './webdriver';

const ENGINES = {
  Firefox: { driver: 'geckodriver', capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  WebKit: { driver: 'WebKitWebDriver', capabilities: {} },
};

const ENTER = '\uE007';

async function comeBackErased(browser: Browser, url: string) {
  await browser.open(`${url}/favicon.svg`);
  await browser.run('localStorage.clear()');
  await browser.open(url);
}

for (const [engine, { driver, capabilities }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.skip(!onPath(driver), `${driver} is not on PATH`);

    test('a player joins, talks, rolls, and comes back after a restart and erased storage', async ({
      site,
      table,
    }) => {
      const browser = await drive(driver, capabilities);
      try {
        console.log(`Running in ${browser.version}`);
        await browser.resize(1366, 860);
        await browser.open(`${table.inviteLink}).`);
        await browser.type('Your name', `Cy${ENTER}`);
        await browser.sees('Every duelist needs a character');
        const { token, seatId } = await browser.run("return JSON.parse(localStorage['plot-armor:seats'])[0]");
        const [vesper, rook] = [
          await table.character(table.ann, {}),
          await table.character(table.bob, { name: 'Rook' }),
        ];
        await table.gm.send({ type: 'character.assign', characterId: vesper, seatId });
        const stakes = { win: 'Rook hands over the key', lose: 'Vesper leaves the league' };
        await table.gm.send({ type: 'duel.start', duelists: [vesper, rook], stakes, track: 3 });
        await table.dice(9, 8);
        await browser.press('Roll Card Games');
        await browser.sees('9 is above 5');
        await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });

        await site.kill();
        await browser.type('Message', `Still here${ENTER}`);
        await site.start();
        const said = async () => JSON.stringify(await table.api.log({ roomId: table.roomId, token }));
        await expect.poll(said).toContain('Still here');

        // These make the snapshot large enough to come gzipped.
        await table.bob.say(Array(3).fill('Blah. '.repeat(600)));
        await comeBackErased(browser, site.url);
        await browser.press('Your turn');
        await browser.sees('Describe it, then roll');
        await browser.sees('Still here');
        await table.gm.send({ type: 'action.undo' });
        await browser.sees('The last action is undone.');
        writeFileSync(test.info().outputPath('table.png'), await browser.screenshot());
      } finally {
        await browser.quit();
      }
    });
  });
}
