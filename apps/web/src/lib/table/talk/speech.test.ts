import { expect, test } from 'vitest';
import { blankSpeech, commandFor } from './speech';

test('a whisper to nobody never becomes a public message', () => {
  const said = commandFor({ ...blankSpeech, text: 'psst', channel: 'whisper' });
  expect(said).toEqual({ type: 'chat.send', text: 'psst', to: [] });
});

test('seats picked for an earlier whisper do not narrow table talk', () => {
  const said = commandFor({ ...blankSpeech, text: 'pizza?', channel: 'table', to: ['ann'], as: 'hex' });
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
