import { randomUUID } from 'node:crypto';
import type { Ack, Snapshot } from '@plot-armor/protocol';
import {
  awaited,
  type Command,
  duelOf,
  emptyView,
  evolve,
  fromWire,
  limits,
  type View,
  type WireEvent,
} from '@plot-armor/referee';
import { type Game, gameOf } from '../../games';
import { duelRoll, makeRoom, type Room } from '../../rig/rooms';
import { PRODUCT } from '../../rig/servers';
import { argumentsOf, SocketIoWire, startsWith } from '../../rig/wire';
import { type Contender, NARRATION, Table } from '../table';

const STAKES = { win: 'The gate opens', lose: 'The gate stays shut' };

/** How many duels run at once, and how many fight on each side. */
interface Shape {
  duels: number;
  team: number;
}

const PLAIN: Shape = { duels: 1, team: 1 };
export const TEAM_DUELS: Shape = { duels: limits.duels, team: 2 };

/** Duel after duel. Starting the next one, and accepting a failed roll, are charged to the action. */
export class DuelTable extends Table {
  readonly #owners = new Map<string, SocketIoWire>();
  /** Each player's characters. */
  readonly #casts: string[][] = [];
  #actions = 0;
  #gm!: SocketIoWire;
  #view!: View;

  constructor(
    readonly url: string,
    readonly room: Room,
    readonly shape = PLAIN,
  ) {
    super();
  }

  /** Connects the GM and the players, who make their characters if they have none. */
  async sit(): Promise<this> {
    const [gm, ...players] = this.room.seats;
    const [wire, snapshot] = await this.#enter(gm.token);
    this.#gm = this.add(wire);
    // An older build's view lacks the newer parts.
    this.#view = Object.assign(structuredClone(emptyView), argumentsOf<[string, Snapshot]>(snapshot)[1].view);
    for (const { seatId, token } of players) {
      const player = this.add((await this.#enter(token))[0]);
      const cast = Object.values(this.#view.characters)
        .filter((character) => character.seatId === seatId)
        .map(({ id }) => id);
      const create = { type: 'character.create', sheet: gameOf(this.#view).sheet } as Command;
      while (cast.length < this.shape.duels * this.shape.team) cast.push(await this.#send(player, create));
      for (const id of cast) this.#owners.set(id, player);
      this.#casts.push(cast);
    }
    return this;
  }

  /** As a player in another tab, whose snapshot is never one that the server has at hand. */
  async join(token = this.room.seats[1].token): Promise<SocketIoWire> {
    return (await this.#enter(token))[0];
  }

  /** The key of the player whose turn it is. */
  get dueToken(): string {
    const { seatId } = this.#view.characters[awaited(this.#view.duel!)[0]!]!;
    return this.room.seats.find((seat) => seat.seatId === seatId)!.token;
  }

  /** Plays until the history is so long, and a duel is in its second turn. */
  async growToATurn(events: number): Promise<void> {
    await this.grow(events);
    while (this.#view.duel?.phase !== 'turns' || this.#view.duel.turnNumber !== 2) await this.act();
  }

  override watch(): Promise<SocketIoWire> {
    return this.join(this.room.watchKey);
  }

  async act(): Promise<void> {
    const { duels, team } = this.shape;
    const first = (this.#actions++ % duels) * team;
    const [ours, theirs] = this.#casts.map((cast) => cast.slice(first, first + team)) as [string[], string[]];
    const duelists: [string, string] = [ours[0]!, theirs[0]!];
    if (!duelOf(this.#view, duelists[0])) {
      const partners: [string[], string[]] = [ours.slice(1), theirs.slice(1)];
      const more = { ...(team > 1 && { partners }), ...(duels > 1 && { alongside: true }) };
      await this.#send(this.#gm, { type: 'duel.start', duelists, stakes: STAKES, ...more });
    }
    const characterId = awaited(duelOf(this.#view, duelists[0])!)[0]!;
    const player = this.#owners.get(characterId)!;
    await this.#send(player, duelRoll(this.#view, characterId, NARRATION));
    if (this.#view.characters[characterId]!.pending)
      await this.#send(player, { type: 'roll.accept', characterId });
  }

  protected isNews(frame: Buffer): boolean {
    return startsWith(frame, '42["events"') || startsWith(frame, '42["snapshot"');
  }

  protected override read(frame: Buffer): void {
    const [, news] = argumentsOf<[string, WireEvent[] | Snapshot]>(frame);
    this.#view = Array.isArray(news) ? news.map(fromWire).reduce(evolve, this.#view) : news.view;
    this.events = Array.isArray(news) ? news.at(-1)!.seq : news.seq;
  }

  async #enter(token: string): Promise<[SocketIoWire, Buffer]> {
    const wire = new SocketIoWire(this.url, { roomId: this.room.roomId, token });
    return [wire, await wire.next((frame) => startsWith(frame, '42["snapshot"'))];
  }

  async #send(wire: SocketIoWire, command: Command): Promise<string> {
    const id = randomUUID();
    const heard = this.everyoneHears();
    const ack = await wire.ask<Ack>('command', { id, ...command });
    if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.error.code}`);
    await heard;
    return id;
  }
}

export function plotArmor(
  { title, ruleset }: Game,
  { name = 'Plot Armor', file = PRODUCT, shape = PLAIN } = {},
): Contender {
  return {
    name: `${name}, ${title}`,
    server: () => [file],
    postgres: true,
    open: async (url) => new DuelTable(url, await makeRoom(url, ruleset), shape).sit(),
    cycle: limits.undoDepth,
  };
}
