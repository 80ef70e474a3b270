import { expect, test } from 'vitest';
import { commandRules } from '../commands';
import { rulesets } from '../games/rulesets';
import { RandomPlayer } from '../testing/random-player';
import { cardGamesScene } from '../testing/scene';
import { TestTable } from '../testing/test-table';
import { decide } from '../decide';
import { limits } from './limits';

const rename = (t, name) => ({ type: 'character.edit', characterId: t.a, sheet: { name } });

test.each([
  '烏肚䆀',
  '𠮷田',
  '👩‍👩‍👧 🃏',
  'インスペクター察',
  'مرحبا',
  'e\u0301',
  '<b>&amp;</b>',
  '__proto__',
  '𠮷'.repeat(limits.name),
])('the name %s survives whole', (name) => {
  const t = cardGamesScene();
  t.act(rename(t, ` ${name}\u3000`));
  expect(JSON.parse(JSON.stringify(t.viewOf(null))).characters[t.a].name).toBe(name);
});

test.each([
  ['too long', '𠮷'.repeat(limits.name + 1), { code: 'too_long', values: { max: limits.name } }],
  ['invisible', '\u200b\u3000', { code: 'required' }],
  ['of two lines', 'a\nb', { code: 'one_line' }],
  ['with a NUL', 'a\0b', { code: 'bad_text' }],
  ['with half of a character', '𠮷'.slice(0, 1), { code: 'bad_text' }],
  ['that is a number', 7, { code: 'wrong_type' }],
])('a name %s is refused at its field', (_, name, fault) => {
  const t = cardGamesScene();
  expect(t.refusal(t.ann, rename(t, name))).toEqual({
    code: 'invalid',
    fields: [{ path: 'sheet.name', ...fault }],
  });
});

test.each(['dice', 'successes', 'draw'])('T4: not even the GM can offer a roll its %s', (field) => {
  const t = cardGamesScene();
  expect(t.refusal(t.gm, { type: 'roll.make', characterId: t.a, stat: 'cardGames', [field]: [10] })).toEqual({
    code: 'invalid',
    fields: [{ path: field, code: 'unknown_field' }],
  });
});

test.each([
  [null],
  ['roll'],
  [[]],
  [{}],
  [{ type: 'constructor' }],
  [{ type: 'xcard.raise' }],
  [{ type: 'xcard.raise', id: 'x' }],
])('the command %j is invalid', (command) => {
  const t = cardGamesScene();
  expect(decide(t.state, { seatId: t.gm, command, ...t.inputs }).error.code).toBe('invalid');
});

test('an id is the same in capitals, and cannot be that of something in the room', () => {
  const t = cardGamesScene();
  const id = 'ABCDEF00-0000-4000-8000-000000000000';
  t.create(t.ann, {}, { id });
  expect(t.roll(id, 'cardGames', 9)[0].characterId).toBe(id.toLowerCase());
  for (const taken of [id, t.bob]) expect(t.code(t.ann, { id: taken, type: 'xcard.raise' })).toBe('id_taken');
});

/** The value with junk in each place of it in turn. */
function* spoil(value, junk) {
  yield junk;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value))
    for (const spoiled of spoil(part, junk))
      yield Array.isArray(value) ? value.with(Number(key), spoiled) : { ...value, [key]: spoiled };
}

test.each(rulesets)('junk in any place of any command of %s is judged, and nothing throws', (ruleset) => {
  const table = new TestTable(ruleset);
  const player = new RandomPlayer(table);
  player.play(200);
  const before = JSON.stringify(table.state);
  const junks = [null, -1, 0.5, '', 'constructor', [], [null], {}, JSON.parse('{"__proto__":{"a":1}}')];
  for (const type of commandRules[ruleset].keys()) {
    const { command } = player.next(type);
    for (const junk of junks)
      for (const spoiled of spoil(command, junk)) {
        const { ok, error } = table.judge(table.view.gm, spoiled);
        if (!ok && error.code === 'invalid') expect(error.fields.length).toBeGreaterThan(0);
      }
  }
  expect(JSON.stringify(table.state)).toBe(before);
});
