import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import proxyAddr from '@fastify/proxy-addr';
import { expect, onTestFinished, test } from 'vitest';
import { canBuildOn } from '../../../scripts/steps.js';
import { readEnvFile, readSettings } from './settings';
import { driverUrl } from './store/postgres';

function readEnvText(text) {
  const folder = mkdtempSync(join(tmpdir(), 'plot-armor-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), text);
  return readEnvFile(join(folder, '.env'));
}

test.each([
  'PORT=80\n  # Who may make rooms\nROOM_PASSWORD=secret\n',
  'PORT=80\n   \nROOM_PASSWORD=secret',
  'PORT=80\n\tROOM_PASSWORD=secret\n',
  'PORT=80\rROOM_PASSWORD=secret\r',
  '\uFEFFexport PORT = 80 # the usual\r\n# ROOM_PASSWORD was lost\r\nROOM_PASSWORD="secret"\r\n',
  "PORT=80\nSome note\nROOM_PASSWORD='secret'# ours\n",
])('the .env file %j loses no setting', (text) =>
  expect(readEnvText(text)).toEqual({ PORT: '80', ROOM_PASSWORD: 'secret' }),
);

test.each([
  ['ROOM_PASSWORD secret', 'write it as ROOM_PASSWORD=value'],
  ['room_password=secret', 'write it as ROOM_PASSWORD=value'],
  ['ROOM_PASSWORD＝secret', 'write it as ROOM_PASSWORD=value'],
  ['set DATABASE_URL=postgres://host/db', 'write it as DATABASE_URL=value'],
  ['ROOM_PASSWORD=#secret', 'in quotes'],
  ['ROOM_PASSWORD=se#cret', 'in quotes'],
])('the .env line %j is refused, and not dropped or cut short', (line, advice) =>
  expect(() => readEnvText(`PORT=80\n${line}\n`)).toThrow(new RegExp(`line 2 of .*${advice}`)),
);

test('a # in quotes is part of the value', () =>
  expect(readEnvText('ROOM_PASSWORD="se#cret"')).toEqual({ ROOM_PASSWORD: 'se#cret' }));

test('daily backups are on for the embedded database, and on Postgres where they are asked for', () => {
  const DATABASE_URL = 'postgres://host/db';
  const kept = [{}, { DATABASE_URL }, { DATABASE_URL, DAILY_BACKUPS: '3' }].map(readSettings);
  expect(kept.map(({ dailyBackups }) => dailyBackups)).toEqual([3, 0, 3]);
});

test.each([
  ['', '10.0.0.1'],
  ['0', '10.0.0.1'],
  ['1', '192.0.2.2'],
  ['2', '192.0.2.1'],
  ['10.0.0.0/8', '192.0.2.2'],
])('with TRUST_PROXY=%s the sender is %s', (TRUST_PROXY, sender) => {
  const request: any = {
    socket: { remoteAddress: '10.0.0.1' },
    headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' },
  };
  expect(proxyAddr(request, readSettings({ TRUST_PROXY }).trustProxy)).toBe(sender);
});

test.each([{ TRUST_PROXY: 'loopback,1' }, { ROOM_LIMIT_MB: '0' }, { STORAGE_LIMIT_MB: '5 GB' }])(
  '%j is refused by name',
  (env) => expect(() => readSettings(env)).toThrow(`${Object.keys(env)} must`),
);

test.each([
  ['?sslmode=require&supa=base-pooler.x', '?sslmode=require&prepare=false'],
  ['?pgbouncer=true&connection_limit=1', '?prepare=false'],
  ['?schema=public', ''],
  ['?options=-c%20work_mem%3D8MB', '?options=-c+work_mem%3D8MB'],
])("a hosted database's %s is read", (given, read) => {
  const url = 'postgres://me:p%3F@one:5432,two:5432/db';
  expect(driverUrl(url + given)).toBe(url + read);
});

test('another schema is refused, not ignored', () =>
  expect(() => driverUrl('postgres://host/db?schema=games')).toThrow('must be public'));

test('the build knows the versions of Node that it cannot run on', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(canBuildOn)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});
