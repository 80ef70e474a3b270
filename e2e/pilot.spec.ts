import { Api, Connection } from '../packages/client/src/index';
import { links } from '../packages/protocol/src/index';
import {
  awaitedCharacters,
  mustDeclare,
  openPlacesOf,
  rollOptions,
  runSheetOf,
} from '../packages/referee/src/index';
import { sampleCardGamesSheet, sampleShadowsSheet } from '../packages/referee/src/testing/index';
import { dialog, expect, log, move, press, stage, test } from './support';

// Every die shows the same face, on which the players succeed and most rivals do not.
const PILOTS = [
  {
    game: /^Children/,
    sheet: (name) => sampleCardGamesSheet({ name, number: 3 }),
    face: 10,
    stat: 'cardGames',
    twist: 'Adequate Goblin',
    envelope: 'Every slab in the tower bursts',
    lastWords: 'the OTHER three legs',
  },
  {
    game: /^Shadows/,
    sheet: (name) => sampleShadowsSheet({ name, number: 2 }),
    face: 6,
    stat: 'friendship',
    twist: 'Zenith Daybreak',
    envelope: 'It was a dragonfly all along',
    lastWords: 'always SIDEWAYS',
  },
];

for (const { game, sheet, face, stat, twist, envelope, lastWords } of PILOTS) {
  test(`the pilot with ${twist} plays to its end on Go and the players' moves`, async ({ visit, site }) => {
    const gm = await visit('/');
    await gm.getByLabel("Your show's title").fill('First night');
    await gm.getByRole('radio', { name: game }).check();
    await gm.getByLabel('Your name').fill('Gwen');
    await expect(gm.getByLabel('Start with the pilot episode')).toBeChecked();
    const made = gm.waitForResponse('**/api/rooms');
    await press(gm, 'Open the table');
    const { roomId, invite, token } = await (await made).json();
    await gm.waitForURL(/\/r\//);

    const { url } = site;
    const api = new Api({ url, locale: 'en' });
    const view = async () => ((await api.view({ roomId, token })) as any).value.view;
    async function sit(name) {
      const seat = ((await api.takeSeat(roomId, { invite, name })) as any).value;
      const connection = new Connection({ url, roomId, token: seat.token, locale: 'en' });
      const { id } = await connection.send({ type: 'character.create', sheet: sheet(name) } as never);
      return { id, connection, link: links.seat(url, roomId, seat.token) };
    }
    // Vesper plays in a browser, and Rook through the protocol.
    const [vesper, rook] = [await sit('Vesper'), await sit('Rook')];
    const page = await visit(vesper.link);
    await site.script(roomId, Array(300).fill(face));

    async function makeMove(now, characterId) {
      const [{ stats, purpose }] = rollOptions(now, characterId);
      const roll = { stat: stats.includes(stat as never) ? stat : stats[0], final: purpose === 'final' };
      if (characterId === rook.id) {
        const command = mustDeclare(now, characterId)
          ? { type: 'move.declare', narration: 'Behold!' }
          : { type: 'roll.make', ...roll };
        return expect(await rook.connection.send({ ...command, characterId } as never)).toMatchObject({
          ok: true,
        });
      }
      const statName = roll.stat === 'cardGames' ? 'Card Games' : 'Friendship';
      const name = `${roll.final ? 'Final roll:' : 'Roll'} ${statName}`;
      const lastRoll = async () =>
        (await api.log({ roomId, token })).value.events.findLast(
          ({ type, characterId }) => type === 'roll.made' && characterId === vesper.id,
        )?.seq;
      const before = await lastRoll();
      // A rival's Trap holds the roll back for another press.
      await expect(async () => {
        const button = move(page).getByRole('button', { name }).and(page.locator(':not([aria-busy=true])'));
        if ((await lastRoll()) === before) await button.click({ timeout: 2000 });
        await expect.poll(lastRoll, { intervals: [20], timeout: 2000 }).not.toBe(before);
      }).toPass();
    }

    /** The table once the autopilots have done all that they can. */
    async function atRest() {
      let now;
      const pilotsAwaited = async () =>
        awaitedCharacters((now = await view())).filter((id) => id in now.autopilot);
      await expect.poll(pilotsAwaited, { intervals: [20] }).toEqual([]);
      return now;
    }

    for (const { id, plan } of runSheetOf(await view())) {
      const item = gm.locator(`[data-item="${id}"]`);
      await press(item, /^Go/);
      if (openPlacesOf(plan).length > 0) {
        const alone = plan.kind === 'conflict' || (plan.kind === 'duel' && plan.sides[1].length === 1);
        for (const name of alone ? ['Vesper'] : ['Vesper', 'Rook'])
          await dialog(gm).getByRole('checkbox', { name }).check();
        await press(dialog(gm), /^Go$/);
      }
      await expect(gm.locator(`[data-running="${id}"]`)).toBeVisible();
      for (let now = await atRest(); awaitedCharacters(now).length > 0; now = await atRest())
        await makeMove(now, awaitedCharacters(now)[0]);
    }
    rook.connection.close();

    await expect(log(page)).toContainText(envelope);
    await expect(log(page)).toContainText(twist);
    await expect(stage(page)).toContainText(lastWords);
    await expect(gm.getByRole('button', { name: /^Go/ })).toHaveCount(0);
  });
}
