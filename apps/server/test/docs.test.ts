import { readFileSync } from 'node:fs';
import { REACTIONS } from '@plot-armor/protocol';
import { emptyView } from '@plot-armor/referee';
import { wireTypes } from '@plot-armor/referee';
import { commandRules, eventSchema, eventTypes } from '@plot-armor/referee/server';
import { expect, test } from 'vitest';
import { SERVER_CODES } from '../src/request-error';
import { SETTING_HELP } from '../src/settings';
import { INDEXED_TYPES } from '../src/store/indexed-events';
import { startNode } from './nodes';
import { http } from './tables';

const read = (name) =>
  readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8').replace(/ +/g, ' ');
const missing = (doc, texts) => texts.filter((text) => !read(doc).includes(text));
const quoted = (name) => `\`${name}\``;

/** How a command's or an event's row starts. */
function row(type, shape, envelope) {
  const names = Object.keys(shape).filter((name) => !envelope.includes(name));
  const fields = names.map((name) => quoted(shape[name].safeParse(undefined).success ? `${name}?` : name));
  return `| ${quoted(type)} | ${fields.join(', ')} |`.replace('  ', ' ');
}

test('the protocol lists every command and event with its fields', () => {
  const commands = Object.values(commandRules).flatMap((rules) =>
    [...rules].map(([type, { schema }]: any) => row(type, schema.shape, ['id', 'type'])),
  );
  const events = (eventSchema as any).options
    .filter(({ shape }) => !shape.type.value.startsWith('side.'))
    .map(({ shape }) => row(shape.type.value, shape, ['seq', 'at', 'type', 'inDuel']));
  expect(missing('protocol', [...commands, ...events])).toEqual([]);
});

/** The names in the protocol's code block that carries this label. */
function listed(label) {
  const [, names] = read('protocol').match(new RegExp(`\`{3}text ${label}\n([^\`]+)`));
  return names.trim().split(/\s+/).sort();
}

test('the protocol names exactly the indexed event types, and those with a side form', () => {
  expect(listed('indexed-types')).toEqual([...INDEXED_TYPES].flatMap(wireTypes).sort());
  const sided = eventTypes.filter((type) => wireTypes(type).length > 1);
  expect(listed('side-types')).toEqual(sided.sort());
});

test('the protocol lists every route, error, reaction and part of the view', async () => {
  const { paths } = (await http((await startNode()).url, 'GET /api/openapi.json')).body;
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(paths['/api/rooms'].post.requestBody.content['application/json'].schema.required).toEqual([
    'title',
    'ruleset',
    'name',
  ]);
  const names = [...routes, ...SERVER_CODES, ...REACTIONS, ...Object.keys(emptyView)];
  expect(missing('protocol', names.map(quoted))).toEqual([]);
});

test('the hosting guide lists every setting', () => {
  expect(
    missing(
      'hosting',
      SETTING_HELP.map(({ name }) => `| ${quoted(name)} |`),
    ),
  ).toEqual([]);
});
