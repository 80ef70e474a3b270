import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import proxyAddr from '@fastify/proxy-addr';
import envPaths from 'env-paths';
import { z } from 'zod';
import { causeOf, Fatal } from './fatal';

const port = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) < 65536, 'must be a number from 0 to 65535')
  .transform(Number);

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text);
}

function wholeNumber(least: number): z.ZodType<number, string> {
  const fits = (text: string): boolean => /^\d{1,9}$/.test(text) && Number(text) >= least;
  return z.string().refine(fits, `must be a whole number from ${least} on, with no unit`).transform(Number);
}

/** Whether to believe the proxy at that address, so many hops from this server. */
type Trust = (address: string, hop: number) => boolean;

function readTrust(text: string, context: z.RefinementCtx): Trust {
  if (/^\d+$/.test(text)) return (_, hop) => hop < Number(text);
  const addresses = text.split(/\s*,\s*/);
  try {
    // A bare number would pass for an address.
    if (!addresses.some((address) => /^\d+$/.test(address))) return proxyAddr.compile(addresses);
  } catch {
    // Told below, in the setting's own words.
  }
  context.addIssue('must be a number of proxies, or list addresses or ranges, such as 127.0.0.1,10.0.0.0/8');
  return z.NEVER;
}

const MEGABYTE = 1_000_000;
/** The most at which a full room's export is sure to be within the limits of a room file. */
export const DEFAULT_ROOM_LIMIT = 150 * MEGABYTE;

const variables = z.object({
  PORT: port.default(3000).describe('The port for the pages, the API and the socket (3000)'),
  HOST: z.string().default('127.0.0.1').describe('The address to listen on; 0.0.0.0 for all (127.0.0.1)'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional()
    .describe('A Postgres server (unset: the embedded database)'),
  DATA_DIR: z
    .string()
    .default(envPaths('plot-armor', { suffix: '' }).data)
    .describe("Where the embedded database lives (the user's data folder)"),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must be an address with no path, such as https://table.example.org')
    .transform((text) => new URL(text).origin)
    .optional()
    .describe('The address that others use, for the links that the table hands out'),
  ROOM_PASSWORD: z.string().optional().describe('A password for making rooms (unset: anyone may)'),
  TRUST_PROXY: z
    .string()
    .transform(readTrust)
    .optional()
    .describe(
      'Proxies whose X-Forwarded-For is believed: how many there are, or their addresses or ranges with commas between',
    ),
  ROOM_LIMIT_MB: wholeNumber(1)
    .default(DEFAULT_ROOM_LIMIT / MEGABYTE)
    .describe('The storage of one room, with its pictures (150)'),
  STORAGE_LIMIT_MB: wholeNumber(1).default(20_000).describe('The storage of all rooms together (20000)'),
  DAILY_BACKUPS: wholeNumber(0)
    .default(3)
    .describe('How many daily backups the embedded database keeps; 0 makes none (3)'),
  DISCORD_API_URL: z
    .string()
    .refine(
      (text) => text === 'off' || (/^https?:\/\/[^?#@]+$/i.test(text) && URL.canParse(text)),
      'must be off, or an address such as https://discord.com/api/v10',
    )
    .default('https://discord.com/api/v10')
    .describe("Where the posts to Discord go; off turns them off (Discord's own API)"),
  RATE_LIMITS: z
    .enum(['on', 'off'], 'must be on or off')
    .default('on')
    .describe('off lifts rate and per-address limits (on)'),
  METRICS_PORT: port.optional().describe('A second port that serves Prometheus metrics (unset: none)'),
  METRICS_HOST: z.string().default('127.0.0.1').describe('The address for the metrics (127.0.0.1)'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info')
    .describe('debug (adds each request), info, warn, error or silent (info)'),
});

export const SETTING_HELP = Object.entries(variables.shape).map(([name, { description }]) => ({
  name,
  description,
}));

export interface Settings {
  port: number;
  host: string;
  databaseUrl?: string;
  dataDir: string;
  publicUrl?: string;
  roomPassword?: string;
  trustProxy: Trust;
  /** Both in bytes. */
  roomLimit: number;
  storageLimit: number;
  dailyBackups: number;
  /** Missing when Discord is off. */
  discordApiUrl?: string;
  rateLimits: boolean;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
}

/** The variables in a file of `NAME=value` lines, if there is one. */
export function readEnvFile(path: string): Record<string, string | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  try {
    return { ...parseEnv(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))) };
  } catch (error) {
    throw new Fatal(`Cannot read ${resolve(path)}, which must be UTF-8 text: ${causeOf(error)}.`);
  }
}

/** An empty variable counts as unset, as that is what Compose passes for one that was left out. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = SETTING_HELP.map(({ name }) => [name, env[name]?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error)
    throw new Fatal(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  return {
    port: data.PORT,
    host: data.HOST,
    databaseUrl: data.DATABASE_URL,
    dataDir: resolve(data.DATA_DIR),
    publicUrl: data.PUBLIC_URL,
    roomPassword: data.ROOM_PASSWORD,
    trustProxy: data.TRUST_PROXY ?? (() => false),
    roomLimit: data.ROOM_LIMIT_MB * MEGABYTE,
    storageLimit: data.STORAGE_LIMIT_MB * MEGABYTE,
    dailyBackups: data.DAILY_BACKUPS,
    discordApiUrl: data.DISCORD_API_URL === 'off' ? undefined : data.DISCORD_API_URL.replace(/\/+$/, ''),
    rateLimits: data.RATE_LIMITS === 'on',
    metricsPort: data.METRICS_PORT,
    metricsHost: data.METRICS_HOST,
    logLevel: data.LOG_LEVEL,
  };
}

export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
