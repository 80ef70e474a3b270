import { expect, test } from 'vitest';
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
