import { beforeEach, expect, test, vi } from 'vitest';
import { guardPress } from './press';

let button;

const key = (key, more = {}, on = button) =>
  on.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...more }));
const click = (on) =>
  on.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: 100, clientY: 200 }),
  );

beforeEach(() => {
  vi.useFakeTimers();
  button = document.createElement('button');
  document.body.replaceChildren(button);
  key('Tab');
});

test('the spot of a press that acted is covered 300 ms later, and free again within a second', () => {
  click(button);
  guardPress();
  vi.advanceTimersByTime(300);
  const shield = button.nextElementSibling;
  expect(shield.style).toMatchObject({ left: '76px', top: '176px', width: '48px', height: '48px' });
  expect(click(shield)).toBe(false);
  vi.advanceTimersByTime(400);
  expect(shield.isConnected).toBe(false);
});

test('nothing is covered by what happens long after a press', () => {
  click(button);
  vi.advanceTimersByTime(1000);
  guardPress();
  expect(document.body.children).toHaveLength(1);
});

test.each(['Enter', ' '])('%j presses a button once, whether held or struck twice', (name) => {
  expect(key(name)).toBe(true);
  guardPress();
  vi.advanceTimersByTime(300);
  expect(key(name)).toBe(false);
  vi.advanceTimersByTime(1000);
  expect([key(name, { repeat: true }), key(name)]).toEqual([false, true]);
});

test('a key is not slowed on a button that sends nothing, after another key, or in a text area', () => {
  expect([key('Enter'), key('Enter')]).toEqual([true, true]);
  guardPress();
  key('Tab');
  expect(key('Enter')).toBe(true);
  expect(key('Enter', { repeat: true }, document.body.appendChild(document.createElement('textarea')))).toBe(
    true,
  );
});
