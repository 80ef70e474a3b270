import { randomInt } from 'node:crypto';
import { Room, Server } from '@colyseus/core';
import { Encoder, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { playTurn } from './duel.js';

const ROLL = 0;
const Roll = schema({ first: t.uint8(), second: t.uint8(), narration: t.string() }, 'Roll');
const Duel = schema({ turn: t.uint8(), boxes: t.array('uint8'), log: t.array(Roll) }, 'Duel');
Encoder.BUFFER_SIZE = 64 * 1024;

class DuelRoom extends Room {
  onCreate() {
    this.state = new Duel({ turn: 0 });
    this.state.boxes.push(0, 0);
    // A patch for each action, in place of one every 50 ms, which would only add waiting.
    this.patchRate = null;
    this.onMessageBytes(ROLL, (client, bytes) => {
      const { state } = this;
      if (client !== this.clients[state.turn]) return;
      const [first, second] = [randomInt(1, 7), randomInt(1, 7)];
      playTurn(state.boxes, state.turn, [first, second]);
      state.log.push(new Roll({ first, second, narration: Buffer.from(bytes).toString() }));
      state.turn = 1 - state.turn;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define('duel', DuelRoom);
await server.listen(Number(process.env.PORT), process.env.HOST);
console.log('Colyseus is ready');
