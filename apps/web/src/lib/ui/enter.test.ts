import { expect, test } from 'vitest';
import { isSendKey } from './enter';

const enter = { key: 'Enter', keyCode: 13, isComposing: false, shiftKey: false };

test.each([
  ['Enter', {}, true],
  ['Shift+Enter', { shiftKey: true }, false],
  ['Enter during a composition', { isComposing: true }, false],
  ["Safari's Enter just after a composition", { keyCode: 229 }, false],
  ['another key', { key: 'a' }, false],
])('whether %s sends', (_, change, sends) => {
  expect(isSendKey({ ...enter, ...change })).toBe(sends);
});
