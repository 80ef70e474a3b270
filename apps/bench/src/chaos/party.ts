import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ack } from '@plot-armor/protocol';
import { type Command, duelById, duelOf, type Ruleset, type View } from '@plot-armor/referee';
import { Chance } from '@plot-armor/referee/testing';
import type { Room } from '../rig/rooms';
import { SocketIoWire, startsWith } from '../rig/wire';
import { spectate } from './audience';
import type { Cluster } from './cluster';
import { FEATURES } from './features';
import type { Findings } from './findings';
import { nextMove } from './moves';
import { Secrets } from './secrets';
import { Tracks } from './tracks';
import { Witness } from './witness';

export interface Sent {
  command: { id: string; type: string };
  seatId: string;
  /** The client's final answer, and how far its view had got by then. */
  answer?: Ack & { seen: number };
  /** The answers to copies. A `late` one was sent after the command had been acknowledged. */
  copies: { ack: Ack; late: boolean }[];
}

const UPLOAD_MS = 3000;

function hasWinner(view: View | null, duelId?: string): boolean {
  return Boolean(view && duelId && duelById(view, duelId)?.winner);
}

/** One room's bots. The GM or host and one player keep to different nodes; the rest come through the balancer. */
export class Party {
  readonly witnesses: Witness[];
  readonly sent: Sent[] = [];
  readonly #secrets = new Secrets();
  readonly #busy = new Set<Promise<unknown>>();
  #playing = true;

  constructor(
    readonly room: Room,
    /** The token of its webhook. */
    readonly webhook: string,
    readonly ruleset: Ruleset,
    readonly cluster: Cluster,
    readonly findings: Findings,
    seed: string,
  ) {
    this.witnesses = [...room.seats, { seatId: null, token: room.watchKey }].map((seat, index) => {
      const url = cluster.nodes[index]?.url ?? cluster.balancerUrl;
      const witness = new Witness(url, { roomId: room.roomId, ...seat }, this.#secrets, findings);
      this.#track(this.#run(witness, new Chance(`${seed} ${index}`)));
      return witness;
    });
    this.#track(this.#upload(new Tracks(cluster.balancerUrl, room, findings)));
  }

  get quiet(): boolean {
    return this.#busy.size === 0;
  }

  /** No new commands. Those under way still await their answers. */
  finish(): void {
    this.#playing = false;
  }

  /** At the end the GM takes each NPC off autopilot, or the log would grow while it is audited. */
  #pilotOf({ key, connection: { state } }: Witness): string | undefined {
    return state.view?.gm === key.seatId ? Object.keys(state.view.autopilot)[0] : undefined;
  }

  #track(work: Promise<unknown>): void {
    this.#busy.add(work);
    void work.finally(() => this.#busy.delete(work));
  }

  async #run(witness: Witness, chance: Chance): Promise<void> {
    const { connection, key } = witness;
    const mine: Sent[] = [];
    while ((await sleep(chance.int(10, 200), true)) && (this.#playing || this.#pilotOf(witness))) {
      const { view, status } = connection.state;
      if (!view || status !== 'online') continue;
      if (chance.percent(2)) this.#track(this.#drop(witness, chance.int(0, 4)));
      if (!key.seatId) {
        spectate(connection, { view, chance, secrets: this.#secrets });
        continue;
      }
      const bot = { view, you: key.seatId, lastRoll: witness.lastRoll, chance, secrets: this.#secrets };
      const move: Command = this.#playing
        ? nextMove(bot)
        : { type: 'character.autopilot', characterId: this.#pilotOf(witness)!, on: false };
      const command = { ...move, id: randomUUID() };
      const sent: Sent = { command, seatId: key.seatId, copies: [] };
      const answer = connection.send(command);
      this.sent.push(sent);
      mine.push(sent);
      if (chance.percent(3)) this.#track(this.#copy(witness, sent, chance));
      sent.answer = { ...(await answer), seen: connection.state.seq };
      this.findings.count(sent.answer.ok ? 'Commands acknowledged' : 'Commands refused');
      for (const node of this.cluster.nodes) if (sent.answer.ok && node.url === witness.url) node.served++;
      for (const [name, is] of Object.entries(FEATURES))
        if (sent.answer.ok && is(command, connection.state.view ?? view)) this.findings.count(name);
      if (
        sent.answer.ok &&
        command.type === 'roll.make' &&
        hasWinner(connection.state.view, duelOf(view, command.characterId)?.id)
      )
        this.findings.count(`Duels ended by a roll in ${this.ruleset}`);
      if (chance.percent(3)) this.#track(this.#copy(witness, chance.pick(mine)!, chance));
    }
  }

  async #upload(tracks: Tracks): Promise<void> {
    for (; this.#playing; await sleep(UPLOAD_MS)) await tracks.replace();
    await tracks.check();
  }

  /** So soon that a command which has just gone out has no answer yet. */
  async #drop({ connection }: Witness, ms: number): Promise<void> {
    await sleep(ms);
    this.findings.count('Clients dropped');
    connection.reconnect();
  }

  /** Sends a command again from another tab, to the other node if its sender keeps to one. */
  async #copy({ url, key }: Witness, sent: Sent, chance: Chance): Promise<void> {
    const other = chance.pick(this.cluster.nodes.filter((node) => node.url !== url))?.url ?? url;
    const late = sent.answer?.ok === true;
    const wire = new SocketIoWire(other, key);
    const ack = await wire
      .next((frame) => /^4[04]/.test(frame.toString('latin1', 0, 2)))
      .then((frame) =>
        startsWith(frame, '40') ? Promise.race([wire.ask<Ack>('command', sent.command), wire.broken]) : null,
      )
      .catch(() => null);
    await wire.close();
    if (!ack || (!ack.ok && ack.error.code === 'unavailable')) return;
    sent.copies.push({ ack, late });
    this.findings.count(late ? 'Old commands sent again' : 'Commands sent twice at once');
  }
}
