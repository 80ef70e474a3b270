import { Api, Connection, type NewCommand } from '../../packages/client/src/index';
import { links } from '../../packages/protocol/src/index';
import type { Ruleset, View } from '../../packages/referee/src/index';
import { sampleCardGamesSheet, sampleShadowsSheet } from '../../packages/referee/src/testing/index';
import type { Site } from './test';

export interface Seat {
  seatId: string;
  token: string;
  /** The seat's personal link. */
  link: string;
  /** Sends a command and gives the id of what it made. A refusal throws. */
  send(command: NewCommand): Promise<string>;
  say(lines: string[]): Promise<string[]>;
}

function value<Value>(result: { ok: true; value: Value } | { ok: false; error: object }): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

const sheets = { 'childrens-card-games': sampleCardGamesSheet, 'shadows-and-friendship': sampleShadowsSheet };

/** A room with a GM (Gwen) and two players (Ann and Bob), set up through the protocol. */
export async function makeTable(site: Site, ruleset: Ruleset) {
  const { url } = site;
  const api = new Api({ url, locale: 'en' });
  const room = value(await api.createRoom({ title: 'Midnight League', ruleset, name: 'Gwen' }));
  const { roomId, invite, watchKey } = room;

  async function sendAll(token: string, commands: NewCommand[]): Promise<string[]> {
    const connection = new Connection({ url, roomId, token, locale: 'en' });
    const answers = await Promise.all(commands.map((command) => connection.send(command)));
    connection.close();
    return answers.map((answer) => value(answer.ok ? { ok: true, value: answer.id } : answer));
  }

  const seat = ({ seatId, token }: { seatId: string; token: string }): Seat => ({
    seatId,
    token,
    link: links.seat(url, roomId, token),
    send: async (command) => (await sendAll(token, [command]))[0],
    say: (lines) =>
      sendAll(
        token,
        lines.map((text) => ({ type: 'chat.send', text })),
      ),
  });
  const gm = seat(room);
  const join = async (name: string): Promise<Seat> =>
    seat(value(await api.takeSeat(roomId, { invite, name })));
  const ann = await join('Ann');
  const bob = await join('Bob');

  const character = (owner: Seat, sheet: object, more: object = {}): Promise<string> =>
    owner.send({ type: 'character.create', sheet: sheets[ruleset](sheet), ...more } as NewCommand);

  return {
    roomId,
    watchKey,
    gm,
    ann,
    bob,
    /** Seats another player. */
    join,
    api,
    inviteLink: asSent(links.invite(url, roomId, invite)),
    watchLink: asSent(links.watch(url, roomId, watchKey)),
    character,
    /** Sets the faces of the next game dice. */
    dice: (...faces: number[]) => site.script(roomId, faces),
    view: async (): Promise<View> => value(await api.view({ roomId, token: gm.token })).view,

    /** Ann's Vesper challenges Bob's Rook on three boxes. Both have the number 5, or 4 in Shadows & Friendship. */
    async duel({ cards, sealed }: { cards?: object[]; sealed?: boolean } = {}) {
      const vesper = await character(ann, { name: 'Vesper' }, { cards });
      const rook = await character(bob, { name: 'Rook' }, { cards });
      const stakes = { win: 'Rook hands over the key', lose: 'Vesper leaves the league', sealed };
      const duelId = await gm.send({ type: 'duel.start', duelists: [vesper, rook], stakes, track: 3 });
      return { vesper, rook, duelId };
    },

    /** A Children's Card Games duel whose opening Vesper has taken. */
    async firstTurn(options?: { cards?: object[] }) {
      const { vesper, rook } = await this.duel(options);
      await this.dice(9, 8);
      await ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
      await bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });
      return { vesper, rook };
    },
  };
}

export type Table = Awaited<ReturnType<typeof makeTable>>;

/** A link as the pages give it out. */
function asSent(link) {
  return link.replace('#', '?openExternalBrowser=1#');
}
