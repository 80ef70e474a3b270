import { Api } from '@plot-armor/client';
import type { MusicAnswer } from '@plot-armor/protocol';
import { noiseTrack } from '../rig/noise';
import type { Room } from '../rig/rooms';
import type { Findings } from './findings';

/** The embedded database stores such a track in three rows. */
const BYTES = 1_200_000;

/** The GM's or host's uploads. Each track is heard again, and deleted, before the next is sent. */
export class Tracks {
  readonly #api: Api;
  readonly #key: { roomId: string; token: string };
  readonly #address: string;
  #acknowledged?: { id: string; file: Buffer };

  constructor(
    url: string,
    { roomId, seats }: Room,
    readonly findings: Findings,
  ) {
    this.#api = new Api({ url });
    this.#address = `${url}/api/rooms/${roomId}`;
    this.#key = { roomId, token: seats[0].token };
  }

  /** Any step may meet a fault, and is then tried again at the next call. */
  async replace(): Promise<void> {
    if (!(await this.check())) return;
    // An upload that got no answer may have been stored all the same.
    const listed = await this.#api.pictures(this.#key);
    for (const { id } of listed.ok ? listed.value.pictures : []) await this.#api.deletePicture(this.#key, id);
    const file = noiseTrack(BYTES);
    const headers = { authorization: `Bearer ${this.#key.token}` };
    const answer = await fetch(`${this.#address}/music?name=Theme`, {
      method: 'POST',
      headers,
      body: new Uint8Array(file),
    })
      .then((response) => (response.ok ? (response.json() as Promise<MusicAnswer>) : null))
      .catch(() => null);
    if (answer) this.#acknowledged = { id: answer.musicId, file };
  }

  /** False when a fault kept it from hearing the last track. */
  async check(): Promise<boolean> {
    if (!this.#acknowledged) return true;
    const { id, file } = this.#acknowledged;
    const heard = await fetch(`${this.#address}/pictures/${id}`)
      .then((answer) => (answer.status < 500 ? answer.arrayBuffer() : null))
      .catch(() => null);
    if (!heard) return false;
    this.findings.check('uploaded', file.equals(Buffer.from(heard)), () => `${id} came back changed`);
    this.#acknowledged = undefined;
    return true;
  }
}
