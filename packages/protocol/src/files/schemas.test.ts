import { expect, test } from 'vitest';
import { z } from 'zod';
import { adventureFile } from './adventure';
import { characterFile } from './character';
import { roomFile } from './room';

// After changing an event or a file's shape: npx vitest run schemas --update
test.each([
  ['room-file', roomFile],
  ['character-file', characterFile],
  ['adventure-file', adventureFile],
])('the published JSON Schema of the %s is current', async (name, shape) => {
  const schema = z.toJSONSchema(shape, { io: 'input', reused: 'ref' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    `../../../../docs/schemas/${name}.schema.json`,
  );
});
