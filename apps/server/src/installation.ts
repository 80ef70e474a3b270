import { fileURLToPath } from 'node:url';
import { version } from '../../../package.json';

// This file and its bundled forms (dist/, build/) all lie one folder below apps/server.
export const MIGRATIONS_DIR = fileURLToPath(new URL('../../../migrations', import.meta.url));
export const PAGES_DIR = fileURLToPath(new URL('../../web/build', import.meta.url));

export const VERSION: string = version;
