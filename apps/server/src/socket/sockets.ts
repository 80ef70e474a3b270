import type { Server as HttpServer } from 'node:http';
import { type Ack, LIMITS } from '@plot-armor/protocol';
import { Server } from 'socket.io';
import type { Context } from '../context';
import { rateLimit, RATES } from '../rates';
import { RequestError } from '../request-error';
import { runCommand } from '../rooms/act';
import { checkPass } from '../rooms/keys';
import { Broadcaster, turnAway } from './broadcaster';
import type { Crowds } from './crowds';
import { slowDownFloods } from './engine-io';
import { checkHandshakes, spaceCheck } from './handshake';
import { discordNotices, storageWarnings } from './notices';
import { Presences } from './presence';
import { isReaction, reactionRelay } from './reactions';
import { Snapshots } from './snapshots';
import { suggestionRelay } from './suggestions';
import type { TableServer, TableSocket } from './types';
import { Votes } from './votes';

export function serveSockets(http: HttpServer, context: Context, crowds: Crowds): TableServer {
  const { settings, rooms, bus, metrics, build, report } = context;
  const io: TableServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 20_000,
    pingTimeout: 15_000,
  });
  const snapshots = new Snapshots(build);
  const broadcaster = new Broadcaster({ crowds, snapshots, report });
  const presences = new Presences(bus, crowds);
  const warnings = storageWarnings(context, crowds);
  const notices = context.discord && discordNotices(context.discord, crowds);
  const notifiers = [context.discord, context.push].filter((notifier) => notifier !== undefined);
  for (const notifier of notifiers) notifier.presentIn = (roomId) => presences.of(roomId).seats;
  const relayReaction = reactionRelay(crowds, bus);
  const relaySuggestion = suggestionRelay(context, crowds);
  const votes = new Votes(context, crowds);
  const mayCommand = rateLimit(RATES.commandsPerSeat);
  const mayReact = rateLimit(RATES.reactionsPerConnection);
  const mayVote = rateLimit(RATES.votesPerSpectator);
  rooms.events.on('advanced', (advance) => broadcaster.advanced(advance));
  rooms.events.on('deleted', (room) => broadcaster.deleted(room));
  const checkSpace = spaceCheck(crowds, presences);
  checkHandshakes(io, context, checkSpace);
  if (settings.rateLimits) slowDownFloods(io);

  /** One step of the room's queue, so that no event falls between the snapshot and the subscription. */
  async function join(socket: TableSocket): Promise<void> {
    const { room, pass } = socket.data;
    if (rooms.peek(room.id) !== room) throw new RequestError('unavailable');
    checkPass(room.state, pass);
    checkSpace(room.id, pass);
    const snapshot = await snapshots.of(room, pass.seatId);
    if (!socket.connected) return;
    crowds.add(room, socket);
    socket.on('disconnect', () => presences.changed(room.id));
    snapshot.sendTo(socket);
    socket.emit('presence', presences.of(room.id));
    presences.changed(room.id);
    votes.greet(socket);
    const { seatId } = pass;
    if (seatId === null) return;
    warnings.greet(socket);
    notices?.greet(socket);
    socket.on('disconnect', () => notifiers.forEach((notifier) => notifier.left(room.id, seatId)));
  }

  async function answer(
    { data: { room, pass, address, locale } }: TableSocket,
    command: unknown,
  ): Promise<Ack> {
    try {
      if (pass.seatId === null) throw new RequestError({ code: 'forbidden' });
      if (settings.rateLimits && !mayCommand(pass.proof)) throw new RequestError('rate_limited');
      return { ok: true, seq: await runCommand(room, pass, command, address) };
    } catch (error) {
      return { ok: false, error: report(error).problem(locale, room.state.view.settings.tvEdit) };
    }
  }

  io.on('connection', (socket) => {
    const { room, pass } = socket.data;
    room.queue(() => join(socket)).catch((error: unknown) => turnAway(socket, report(error)));

    socket.on('command', async (...values) => {
      const start = performance.now();
      const acknowledge =
        typeof values.at(-1) === 'function' ? (values.pop() as (ack: Ack) => void) : undefined;
      socket.data.unanswered++;
      const ack = await answer(socket, values[0]);
      socket.data.unanswered--;
      acknowledge?.(ack);
      metrics.commands.inc({ result: ack.ok ? 'ok' : ack.error.code });
      metrics.commandSeconds.observe((performance.now() - start) / 1000);
    });

    socket.on('react', (reaction) => {
      if (!isReaction(reaction) || !room.state.view.settings.reactions) return;
      if (!settings.rateLimits || mayReact(socket.id)) relayReaction(room.id, reaction);
    });

    if (pass.seatId !== null) return;
    socket.on('suggest', (message) => relaySuggestion(socket, message));
    for (const name of ['vote', 'pick'] as const)
      socket.on(name, (message) => {
        if (!settings.rateLimits || mayVote(socket.id)) votes[name](socket, message);
      });
  });
  return io;
}
