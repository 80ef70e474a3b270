import { expect, test } from 'vitest';
import { drawEmblem } from './emblem';
import { expressionsOf, faceOf } from './face';
import { moods } from './moods';

const pictures = { picture: (id) => id && `/${id}` };
const expressions = [{ label: 'Smug', picture: 'smug' }];

test("an expression shows the character's own picture for it, or else the portrait", () => {
  const vesper = { name: 'Vesper', portrait: 'plain', expressions };
  const shown = ['smug', 'happy', undefined].map((label) => faceOf(vesper, pictures, label).src);
  expect(shown).toEqual(['/smug', '/plain', '/plain']);
  expect(expressionsOf(vesper)).toEqual(['Smug']);
  expect(expressionsOf({ ...vesper, portrait: null })).toEqual(['Smug', ...moods]);
});

test('a generated portrait has a face for each mood, on the same head', () => {
  const drawings = [undefined, ...moods].map((mood) => drawEmblem('Vesper', 'duelist', mood));
  expect(new Set(drawings.map((drawing) => JSON.stringify(drawing))).size).toBe(5);
  const hair = ({ layers }) => layers.filter(({ paint }) => paint === 'main');
  for (const drawing of drawings) expect(hair(drawing)).toEqual(hair(drawings[0]));
});
