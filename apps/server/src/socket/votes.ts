import type { Context } from '../context';
import { oncePerSecond } from '../rates';
import { duelQuestion, pollQuestion, type Question, type Vote } from '../rooms/ballots';
import type { Room } from '../rooms/room';
import type { Crowds } from './crowds';
import type { TableSocket } from './types';

/** So many fit in one of the bus's letters. */
const VOTES_PER_NOTE = 200;
const GATHER_MS = 20;

/** Takes spectators' votes and picks, passes them to the other nodes, and tells each room its counts once a second. */
export class Votes {
  readonly #context: Context;
  readonly #show: (roomId: string) => void;
  /** What the other nodes have yet to hear, by room and question. */
  readonly #unshared = new Map<string, Vote[]>();

  constructor(context: Context, crowds: Crowds) {
    const { rooms, bus } = (this.#context = context);
    this.#show = oncePerSecond((roomId) => {
      const room = rooms.peek(roomId);
      if (room) crowds.tell(roomId, 'tallies', room.ballots.tallies());
    });

    rooms.events.on('advanced', ({ room }) => room.ballots.dropEnded(room.state));
    rooms.events.on('loaded', ({ id, state: { view } }) => {
      if (view.poll || view.duel) bus.post('votesWanted', { roomId: id });
    });
    bus.on('voted', ({ roomId, question, votes }) => {
      const ballots = rooms.peek(roomId)?.ballots;
      for (const vote of votes) if (ballots?.merge(question, vote)) this.#show(roomId);
    });
    bus.on('votesWanted', ({ roomId }) => {
      for (const { question, votes } of rooms.peek(roomId)?.ballots.all() ?? [])
        this.#share(roomId, question, votes);
    });
    bus.on('repeat', () => {
      for (const roomId of crowds.roomIds()) this.#shareOpenPoll(rooms.peek(roomId));
    });
  }

  greet(socket: TableSocket): void {
    const tallies = socket.data.room.ballots.tallies();
    if (Object.keys(tallies).length > 0) socket.emit('tallies', tallies);
  }

  vote({ data: { room, voter } }: TableSocket, message: unknown): void {
    const { pollId, option } = Object(message) as Record<string, unknown>;
    this.#cast(room, pollQuestion(room.state.view, pollId), voter, option);
  }

  pick({ data: { room, voter } }: TableSocket, message: unknown): void {
    const { duelId, side } = Object(message) as Record<string, unknown>;
    this.#cast(room, duelQuestion(room.state.view, duelId), voter, side);
  }

  #cast(room: Room, question: Question | undefined, voter: string, option: unknown): void {
    if (!question || typeof option !== 'number') return;
    if (!Number.isInteger(option) || option < 0 || option >= question.options) return;
    const vote = room.ballots.cast(question, voter, option);
    if (!vote) return;
    this.#show(room.id);
    const key = `${room.id}/${question.id}`;
    if (this.#unshared.get(key)?.push(vote)) return;
    const gathered = [vote];
    this.#unshared.set(key, gathered);
    setTimeout(() => {
      this.#unshared.delete(key);
      this.#share(room.id, question, gathered);
    }, GATHER_MS).unref();
  }

  /** A poll's count goes into the log, so a note that was lost is made good while it is open. */
  #shareOpenPoll(room: Room | undefined): void {
    for (const { question, votes } of room?.ballots.all() ?? [])
      if (room && pollQuestion(room.state.view, question.id)) this.#share(room.id, question, votes);
  }

  #share(roomId: string, question: Question, votes: Vote[]): void {
    for (let start = 0; start < votes.length; start += VOTES_PER_NOTE)
      this.#context.bus.post('voted', {
        roomId,
        question,
        votes: votes.slice(start, start + VOTES_PER_NOTE),
      });
  }
}
