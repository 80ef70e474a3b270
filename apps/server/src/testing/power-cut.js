// A simulated power cut, for Linux. A server that is started with `node --import` of this file keeps, in the folder
// that FLUSHED_DIR names, a copy of each file and of each folder's names as they were when it last flushed them.
// Once it has been killed, `cutPower` takes the data folder back to that.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

/** A file stays the same file when it is renamed. A deleted file's inode is used again, with a new time of birth. */
function identify(path) {
  const stats = fs.statSync(path, { bigint: true });
  return `${stats.isDirectory() ? 'folder' : 'file'}-${stats.ino}-${stats.birthtimeNs}`;
}

function noteFlush(path, flushedDir) {
  const id = identify(path);
  const draft = join(flushedDir, `${id}.part`);
  if (id.startsWith('file')) fs.copyFileSync(path, draft);
  else {
    const entries = fs.readdirSync(path).map((name) => [name, identify(join(path, name))]);
    fs.writeFileSync(draft, JSON.stringify(entries));
  }
  fs.renameSync(draft, join(flushedDir, id));
}

/** A file that was never flushed comes back empty, and a name whose folder was not flushed is gone. */
function revert(path, id, flushedDir) {
  const copy = join(flushedDir, id);
  const flushed = fs.existsSync(copy) ? fs.readFileSync(copy) : Buffer.alloc(0);
  if (id.startsWith('file')) {
    if (!fs.existsSync(path) || !fs.readFileSync(path).equals(flushed)) fs.writeFileSync(path, flushed);
    return;
  }
  const entries = new Map(flushed.length > 0 ? JSON.parse(flushed.toString()) : []);
  fs.mkdirSync(path, { recursive: true });
  for (const name of fs.readdirSync(path))
    if (!entries.has(name)) fs.rmSync(join(path, name), { recursive: true });
  for (const [name, entry] of entries) revert(join(path, name), entry, flushedDir);
}

/** Drops every write in `dataDir` that was not flushed. What is left then counts as being on the disk. */
export function cutPower(dataDir, flushedDir) {
  revert(dataDir, identify(dataDir), flushedDir);
  for (const name of fs.readdirSync(flushedDir)) fs.rmSync(join(flushedDir, name));
  for (const name of ['', ...fs.readdirSync(dataDir, { recursive: true, encoding: 'utf8' })])
    noteFlush(join(dataDir, name), flushedDir);
}

/** The variables under which a server notes its flushes in that folder. */
export function notingFlushes(flushedDir) {
  return { FLUSHED_DIR: flushedDir, NODE_OPTIONS: `--import ${import.meta.url}` };
}

const { FLUSHED_DIR } = process.env;
if (FLUSHED_DIR) {
  fs.fsyncSync = (descriptor) => noteFlush(`/proc/self/fd/${descriptor}`, FLUSHED_DIR);
  syncBuiltinESMExports();
}
