// The durable floor: the least that a Socket.IO server can do and still keep Plot Armor's promises about storage.
// An action is committed before anyone sees it, has its place in its room's order, and acts once if it is resent.
// There are no rules, no state and no secrets.
import { randomInt } from 'node:crypto';
import { createServer } from 'node:http';
import type { TableEvent } from '@plot-armor/referee';
import postgres from 'postgres';
import { Server, type Socket } from 'socket.io';
// The product's own write path, which a copy would drift from.
import { linkOf, messageOf, send } from '../../../server/src/socket/engine-io';

interface Waiting {
  row: { room: string; seq: number; id: string; sender: string; events: TableEvent[] };
  acknowledge(answer: { ok: boolean; seq?: number }): void;
}

const sql = postgres(process.env.DATABASE_URL!);
await sql`create table actions (
  room text, seq integer, id uuid not null, sender text not null, events json not null,
  primary key (room, seq), unique (id, room))`;

const http = createServer();
const io = new Server(http, { serveClient: false });
const heads = new Map<string, number>();
const frames = process.argv[2] === 'frames';
const crowds = new Map<string, Set<Socket>>();
let waiting: Waiting[] = [];
let busy = false;

async function flush(): Promise<void> {
  const batch = waiting;
  waiting = [];
  const stored = await sql<{ id: string }[]>`
    insert into actions select * from json_to_recordset(${JSON.stringify(batch.map(({ row }) => row))}::text::json)
      as batch(room text, seq integer, id uuid, sender text, events json)
    on conflict do nothing returning id`;
  const ids = new Set(stored.map(({ id }) => id));
  for (const { row, acknowledge } of batch) {
    if (ids.has(row.id)) {
      if (frames) {
        const message = messageOf('events', JSON.stringify(row.events));
        for (const socket of crowds.get(row.room)!) send(socket, message);
      } else io.to(row.room).emit('events', row.events);
      acknowledge({ ok: true, seq: row.seq });
    } else {
      const [earlier] = await sql`select seq from actions where id = ${row.id} and room = ${row.room}`;
      acknowledge({ ok: earlier !== undefined, ...earlier });
    }
  }
  busy = false;
  schedule();
}

function schedule(): void {
  if (busy || waiting.length === 0) return;
  busy = true;
  setImmediate(flush);
}

io.on('connection', (socket) => {
  const { room, sender } = socket.handshake.auth as { room: string; sender: string };
  void socket.join(room);
  crowds.set(room, (crowds.get(room) ?? new Set<Socket>()).add(socket));
  socket.on('disconnect', () => crowds.get(room)!.delete(socket));
  socket.data = { link: linkOf(socket.conn), unanswered: 0 };
  socket.on('command', ({ id, narration }: { id: string; narration: string }, acknowledge) => {
    const seq = (heads.get(room) ?? 0) + 1;
    heads.set(room, seq);
    const dice = [randomInt(1, 7), randomInt(1, 7)];
    const events = [
      { seq, at: Date.now(), type: 'roll.made', by: sender, dice, narration },
    ] as object[] as TableEvent[];
    socket.data.unanswered++;
    const answer: Waiting['acknowledge'] = (ack) => {
      socket.data.unanswered--;
      acknowledge(ack);
    };
    waiting.push({ row: { room, seq, id, sender, events }, acknowledge: answer });
    schedule();
  });
});

http.listen({ host: process.env.HOST, port: Number(process.env.PORT), backlog: 4096 }, () =>
  console.log('The floor is ready'),
);
