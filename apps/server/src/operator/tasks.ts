import { links } from '@plot-armor/protocol';
import { hostOf } from '@plot-armor/referee';
import { renewDice } from '@plot-armor/referee/server';
import type { Context } from '../context';
import { causeOf, Fatal } from '../fatal';
import { RequestError } from '../request-error';
import { serverAct } from '../rooms/act';
import { deleteRoom, newSeatLink, now } from '../rooms/lifecycle';
import type { Room } from '../rooms/room';
import { localUrl } from '../settings';
import { writeBackup } from '../store/backup';

/** The running server, or the command line as a node of its own. */
export type Node = Pick<Context, 'settings' | 'store' | 'rooms' | 'bus'>;

/** `room` is an id, or any of the room's links. */
async function inRoom<Value>(room: string, work: (id: string) => Promise<Value>): Promise<Value> {
  const id = /\/r\/(\w+)/.exec(room)?.[1] ?? room;
  try {
    return await work(id);
  } catch (error) {
    if (!isGone(error)) throw error;
    throw new Fatal(`There is no room ${id} in this database. \`plot-armor rooms\` lists them.`);
  }
}

function isGone(error: unknown): boolean {
  return error instanceof RequestError && error.reason === 'no_such_room';
}

function titleAndHost({ state: { view } }: Room): string[] {
  // Players wrote these, so they must not steer the terminal.
  return [view.room.title, view.seats[hostOf(view)]?.name ?? ''].map((text) => text.replace(/\p{Cc}/gu, ' '));
}

/** Gives the number of rooms. The database is marked last, so a run that is cut short is made again. */
async function renewAllDice({ store, rooms }: Node): Promise<number> {
  let renewed = 0;
  for (const id of await store.rooms.ids()) {
    try {
      await rooms.borrow(id, (room) => serverAct(room, () => renewDice(room.state, now(room))));
      renewed++;
    } catch (error) {
      if (!isGone(error)) throw new Fatal(`Cannot renew the dice of room ${id}: ${causeOf(error)}.`);
    }
  }
  await store.origin.mark();
  return renewed;
}

/** Runs before a server lets anyone in. Gives the number of rooms that got a new dice secret. */
export async function renewDiceIfRestored(node: Node): Promise<number> {
  const origin = await node.store.origin.check();
  if (origin === 'unknown') await node.store.origin.mark();
  return origin === 'restored' ? renewAllDice(node) : 0;
}

/** Each gives the text that it prints, piece by piece. */
export const TASKS = {
  async *rooms({ store, rooms }, form) {
    await rooms.storage.countAll();
    for (const { id, bytes, usedAt, practice } of await store.rooms.list()) {
      // A room that will not open must still be listed, so that it can be deleted.
      const names = await rooms.borrow(id, titleAndHost).catch(() => ['?', '?']);
      const more = [
        `${(bytes / 1e6).toFixed(2)} MB`,
        new Date(usedAt).toISOString(),
        practice ? 'practice' : 'table',
      ];
      yield `${[id, ...names, ...(form === 'long' ? more : [])].join('\t')}\n`;
    }
  },

  async *'delete-room'(node, room) {
    yield await inRoom(room, (id) => deleteRoom(node, id).then(() => `Deleted room ${id}.\n`));
  },

  async *'recover-gm'({ settings, rooms }, room) {
    const found = await inRoom(room, (id) => rooms.open(id));
    const { token } = await newSeatLink(found, hostOf(found.state.view));
    yield `${links.seat(settings.publicUrl ?? localUrl(settings.host, settings.port), found.id, token)}\n`;
  },

  async *'renew-dice'(node) {
    yield `Rooms with a new dice secret: ${await renewAllDice(node)}\n`;
  },

  backup: ({ store }) => writeBackup(store),
} satisfies Record<string, (node: Node, argument: string) => AsyncIterable<string>>;

export type Task = keyof typeof TASKS;
