import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import proxyAddr from '@fastify/proxy-addr';
import { parse } from 'dotenv';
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
    .describe("Where the embedded database and the daily backups live (the user's data folder)"),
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
    .prefault('loopback')
    .describe(
      'Proxies whose X-Forwarded-For is believed: how many there are, or their addresses or ranges with commas between (loopback)',
    ),
  ROOM_LIMIT_MB: wholeNumber(1)
    .default(DEFAULT_ROOM_LIMIT / MEGABYTE)
    .describe('The storage of one room, with its pictures (150)'),
  STORAGE_LIMIT_MB: wholeNumber(1).default(20_000).describe('The storage of all rooms together (20000)'),
  DAILY_BACKUPS: wholeNumber(0)
    .optional()
    .describe('How many daily backups to keep in DATA_DIR; 0 makes none (3, or 0 with DATABASE_URL)'),
  DISCORD_API_URL: z
    .string()
    .refine(
      (text) => text === 'off' || (/^https?:\/\/[^?#@]+$/i.test(text) && URL.canParse(text)),
      'must be off, or an address such as https://discord.com/api/v10',
    )
    .default('https://discord.com/api/v10')
    .describe("Where the posts to Discord go; off turns them off (Discord's own API)"),
  WEB_PUSH: z
    .enum(['on', 'off'], 'must be on or off')
    .default('on')
    .describe('off sends no turn alerts to closed pages (on)'),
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
  webPush: boolean;
  rateLimits: boolean;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
}

/** The parser skips what it cannot read, and a password that is lost or cut short in silence leaves the server open. */
function faultIn(line: string): string | undefined {
  const [start = ''] = line.normalize('NFKC').toUpperCase().split(/[=#]/);
  const name = SETTING_HELP.find(({ name }) => start.split(/\W+/).includes(name))?.name;
  if (!name) return undefined;
  if (!(name in parse(line))) return `write it as ${name}=value`;
  const isCutShort = /^[^=]*=\s*(?![\s"'`])[^#]*(?<!\s)#/.test(line);
  return isCutShort ? `put the value of ${name} in quotes, as a # would end it` : undefined;
}

/** The variables in a file of `NAME=value` lines, if there is one. */
export function readEnvFile(path: string): Record<string, string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new Fatal(`Cannot read ${resolve(path)}, which must be UTF-8 text: ${causeOf(error)}.`);
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fault = faultIn(line);
    if (fault) throw new Fatal(`Cannot read line ${index + 1} of ${resolve(path)}: ${fault}.`);
  }
  return parse(text);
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
    trustProxy: data.TRUST_PROXY,
    roomLimit: data.ROOM_LIMIT_MB * MEGABYTE,
    storageLimit: data.STORAGE_LIMIT_MB * MEGABYTE,
    dailyBackups: data.DAILY_BACKUPS ?? (data.DATABASE_URL ? 0 : 3),
    discordApiUrl: data.DISCORD_API_URL === 'off' ? undefined : data.DISCORD_API_URL.replace(/\/+$/, ''),
    webPush: data.WEB_PUSH === 'on',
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
