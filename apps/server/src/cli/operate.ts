import { pipeline } from 'node:stream/promises';
import { Bus, exchangeHints } from '../cluster/bus';
import { realDice } from '../dice/real-dice';
import { FolderInUse } from '../fatal';
import { restoreBackup, saveBackup } from '../operator/backups';
import { askServer } from '../operator/remote';
import { type Task, TASKS } from '../operator/tasks';
import { Rooms } from '../rooms/rooms';
import { Storage } from '../rooms/storage';
import type { Settings } from '../settings';
import { type Database, openDatabase } from '../store/database';
import { createStore } from '../store/store';

/** The command is one more node, of which the servers on Postgres hear. A server on the embedded database does it itself. */
async function* outputOf(settings: Settings, task: Task, argument = ''): AsyncGenerator<string> {
  let database: Database;
  try {
    database = await openDatabase(settings);
  } catch (error) {
    const output = error instanceof FolderInUse && (await askServer(settings.dataDir, task, argument));
    if (!output) throw error;
    return yield* output;
  }
  const store = createStore(database);
  const rooms = new Rooms({
    store,
    storage: new Storage(store, settings),
    diceFor: realDice,
    report: () => {},
  });
  const bus = new Bus(database, { alwaysPost: true });
  exchangeHints(rooms, bus);
  try {
    yield* TASKS[task]({ settings, store, rooms, bus }, argument);
  } finally {
    await bus.stop();
    await database.close();
  }
}

export function runTask(settings: Settings, task: Task, argument?: string): Promise<void> {
  return pipeline(outputOf(settings, task, argument), process.stdout, { end: false });
}

/** `-` is standard output. */
export async function backUp(settings: Settings, file: string): Promise<void> {
  if (file === '-') return runTask(settings, 'backup');
  await saveBackup(outputOf(settings, 'backup'), file);
  console.log(`The backup is in ${file}.`);
}

export async function restore(settings: Settings, file: string): Promise<void> {
  const aside = await restoreBackup(settings, file);
  console.log(`Restored ${file}.${aside ? ` The database that it replaces is in ${aside}.` : ''}`);
  // The rooms would otherwise roll again the dice that their players have seen since the backup.
  await runTask(settings, 'renew-dice');
}
