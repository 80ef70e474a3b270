import { expect, test } from 'vitest';
import { blankSpeech, commandFor, isForeignCommand, readTyped } from './speech';

test('a whisper to nobody never becomes a public message', () => {
  const said = commandFor({ ...blankSpeech, text: 'psst', channel: 'whisper' });
  expect(said).toEqual({ type: 'chat.send', text: 'psst', to: [] });
});

test('seats picked for an earlier whisper do not narrow table talk', () => {
  const said = commandFor({ ...blankSpeech, text: 'pizza?', channel: 'table', to: ['ann'], voice: 'hex' });
  expect(said).toEqual({ type: 'chat.send', text: 'pizza?', table: true, as: 'hex' });
});

test.each([
  ['/r d6', 'all', null, false],
  ['/sr d6', 'all', null, true],
  ['/sr d6', 'table', false, true],
  ['/r d6', 'all', true, true],
  ['/r d6', 'table', null, true],
  ['/r d6', 'whisper', null, true],
  ['/r d6', 'whisper', false, false],
] as const)('%s to %s with secrecy picked as %s is secret: %s', (text, channel, picked, secret) => {
  const said = commandFor({ ...blankSpeech, text, channel, secret: picked });
  expect(said).toEqual({ type: 'dice.roll', notation: 'd6', secret });
});

test.each([
  ['/r 2d6+1 a label', '2d6+1 a label', false],
  ['  /R   D%', 'D%', false],
  ['/roll d20', 'd20', false],
  ['/r2d6', '2d6', false],
  ['/rd20', 'd20', false],
  ['／ｒ　２Ｄ６　＋１', '２Ｄ６　＋１', false],
  ['／Ｒ２Ｄ６', '２Ｄ６', false],
  ['/r', '', false],
  ['/sr d10 is he lying?', 'd10 is he lying?', true],
  ['／ｓｒ　ｄ１０', 'ｄ１０', true],
])('%s is a roll', (typed, notation, secret) => {
  expect(readTyped(typed)).toEqual({ kind: 'roll', notation, secret });
});

test.each(['/runs away', '/rolls her eyes', 'type /r 2d6', 'r 2d6', '／反擊'])('%s is a message', (text) => {
  expect(readTyped(text)).toEqual({ kind: 'message', text });
});

test.each(['/w Ann psst', '／Ｗ　Ann', '/gmroll d20', '/w小明 祕密', '/tell Bob', '/sr: d20', ' /密 小明'])(
  '%s may be meant as private, and is held back',
  (text) => expect(isForeignCommand(text)).toBe(true),
);

test.each(['a /w b', '/r d6', '/sr d6', '/// wow', '/ 2'])('%s is sent', (text) => {
  expect(isForeignCommand(text)).toBe(false);
});
