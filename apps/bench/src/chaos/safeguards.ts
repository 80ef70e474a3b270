import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

interface Removal {
  file: RegExp;
  text: string;
  instead: string;
}

/** Edits for the bundle that one run builds. The product has no switch for any of this. */
export const SAFEGUARDS = {
  'commit-first': {
    file: /server.src.rooms.room\.ts$/,
    text: 'if (!(await this.store.log.append(row))) return false;',
    instead: 'this.store.log.append(row).catch(() => {});',
  },
  flush: {
    file: /server.src.store.embedded.worker\.ts$/,
    text: "'wal_sync_method=fsync',",
    instead: '',
  },
  'resend-lookup': {
    file: /server.src.rooms.act\.ts$/,
    text: 'await room.store.log.find(room.id, id)',
    instead: 'undefined',
  },
  'audience-filter': {
    file: /referee.src.(engine.)?present\.ts$/,
    text: '!mayRead(view, viewer, audience, event.seq)',
    instead: 'false',
  },
} satisfies Record<string, Removal>;

export function without({ file, text, instead }: Removal): Plugin {
  return {
    name: 'without-safeguard',
    setup(build) {
      let removed = false;
      build.onLoad({ filter: file }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        removed = source.includes(text);
        return { contents: source.replace(text, instead), loader: 'ts' };
      });
      build.onEnd(() => (removed ? null : { errors: [{ text: `The server no longer has: ${text}` }] }));
    },
  };
}
