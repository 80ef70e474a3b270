import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { playTurn } from './duel.js';

const { HOST, PORT, DATABASE_URL } = process.env;

// The narration is the move's argument, so it lives in the match's log and not in its state.
const duel = {
  name: 'duel',
  disableUndo: true,
  setup: () => ({ boxes: [0, 0], dice: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID, random }) {
      G.dice = random.D6(2);
      playTurn(G.boxes, Number(playerID), G.dice);
    },
  },
};

const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined;
await Server({ games: [duel], db, origins: false }).run({ port: { port: Number(PORT), host: HOST } });
console.log('boardgame.io is ready');
