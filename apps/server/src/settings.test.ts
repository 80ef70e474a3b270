import proxyAddr from '@fastify/proxy-addr';
import { expect, test } from 'vitest';
import { canBuildOn } from '../../../scripts/steps.js';
import { readSettings } from './settings';
import { driverUrl } from './store/postgres';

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
