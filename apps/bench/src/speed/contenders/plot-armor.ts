import { randomUUID } from 'node:crypto';
import type { Ack, Snapshot } from '@plot-armor/protocol';
import {
  awaited,
  type Command,
  evolve,
  limits,
  runningDuel,
  type TableEvent,
  type View,
} from '@plot-armor/referee';
import { type Game, gameOf } from '../../games';
import { duelRoll, makeRoom, type Room } from '../../rig/rooms';
import { PRODUCT } from '../../rig/servers';
import { argumentsOf, SocketIoWire, startsWith } from '../../rig/wire';
import { type Contender, NARRATION, Table } from '../table';

const STAKES = { win: 'The gate opens', lose: 'The gate stays shut' };

/** Duel after duel. Starting the next one, and accepting a failed roll, are charged to the action. */
export class DuelTable extends Table {
  readonly #owners = new Map<string, SocketIoWire>();
  #gm!: SocketIoWire;
  #view!: View;

  constructor(
    readonly url: string,
    readonly room: Room,
  ) {
    super();
  }

  /** Connects the GM and the players, who make their characters if they have none. */
  async sit(): Promise<this> {
    const [gm, ...players] = this.room.seats;
    const [wire, snapshot] = await this.#enter(gm.token);
    this.#gm = this.add(wire);
    this.#view = argumentsOf<[string, Snapshot]>(snapshot)[1].view;
    for (const { seatId, token } of players) {
      const player = this.add((await this.#enter(token))[0]);
      const known = Object.values(this.#view.characters).find((character) => character.seatId === seatId);
      const create = { type: 'character.create', sheet: gameOf(this.#view).sheet } as Command;
      this.#owners.set(known?.id ?? (await this.#send(player, create)), player);
    }
    return this;
  }

  /** As a player in another tab, whose snapshot is never one that the server has at hand. */
  async join(token = this.room.seats[1].token): Promise<SocketIoWire> {
    return (await this.#enter(token))[0];
  }

  override watch(): Promise<SocketIoWire> {
    return this.join(this.room.watchKey);
  }

  async act(): Promise<void> {
    if (!runningDuel(this.#view)) {
      const duelists = [...this.#owners.keys()] as [string, string];
      await this.#send(this.#gm, { type: 'duel.start', duelists, stakes: STAKES });
    }
    const characterId = awaited(this.#view.duel!)[0]!;
    const player = this.#owners.get(characterId)!;
    await this.#send(player, duelRoll(this.#view, characterId, NARRATION));
    if (this.#view.characters[characterId]!.pending)
      await this.#send(player, { type: 'roll.accept', characterId });
  }

  protected isNews(frame: Buffer): boolean {
    return startsWith(frame, '42["events"');
  }

  protected override read(frame: Buffer): void {
    const [, events] = argumentsOf<[string, TableEvent[]]>(frame);
    this.#view = events.reduce(evolve, this.#view);
    this.events = events.at(-1)!.seq;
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

export function plotArmor({ title, ruleset }: Game): Contender {
  return {
    name: `Plot Armor, ${title}`,
    server: () => [PRODUCT],
    postgres: true,
    open: async (url) => new DuelTable(url, await makeRoom(url, ruleset)).sit(),
    cycle: limits.undoDepth,
  };
}
