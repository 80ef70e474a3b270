import { expect, test } from 'vitest';
import { limits } from '../../engine/limits';
import { cardGamesScene } from '../../testing/scene';
import { relinkSeat, takeSeat } from '../../acts';

const arrival = (t) => takeSeat(t.state, { seatId: t.nextId(), name: 'Cy', tokenHash: 'cy' }, t.inputs);

test('a locked room and a full one seat nobody', () => {
  const t = cardGamesScene();
  t.send(t.gm, { type: 'room.lock', locked: true });
  expect(arrival(t)).toEqual({ ok: false, error: { code: 'room_locked' } });
  t.send(t.gm, { type: 'room.lock', locked: false });
  for (let seats = 3; seats < limits.seats; seats++) t.seat(`Guest ${seats}`);
  expect(arrival(t)).toEqual({ ok: false, error: { code: 'too_many', values: { max: limits.seats } } });
  t.send(t.gm, { type: 'seat.remove', seatId: t.bob });
  expect(arrival(t).ok).toBe(true);
});

test('typing someone’s name does not give their seat', () => {
  const t = cardGamesScene();
  expect(t.code(t.seat('Ann'), { type: 'roll.make', characterId: t.a, stat: 'cardGames' })).toBe('forbidden');
});

test('a new link is announced and kills the old one, and reads no earlier whisper', () => {
  const t = cardGamesScene();
  const whisper = (text) => t.send(t.bob, { type: 'chat.send', text, to: [t.ann] });
  whisper('before');
  t.commit(relinkSeat(t.state, { seatId: t.ann, tokenHash: 'new' }, t.inputs));
  expect(t.logOf(null).at(-1)).toMatchObject({ type: 'seat.relinked', seatId: t.ann });
  expect(t.state.keys.seats).toEqual({ gm: t.gm, Bob: t.bob, new: t.ann });
  whisper('after');
  const whispers = (seatId) => t.logOf(seatId).flatMap(({ text }) => text ?? []);
  expect([whispers(t.ann), whispers(t.bob)]).toEqual([['after'], ['before', 'after']]);
});

test('a removed player loses their key and every secret, and the GM plays on for them', () => {
  const t = cardGamesScene();
  t.writeDeck(t.a, { name: 'Owl', kind: 'creature' });
  t.send(t.ann, { type: 'chat.send', text: 'Psst', to: [t.bob] });
  t.send(t.gm, { type: 'seat.remove', seatId: t.ann });
  expect(Object.values(t.state.keys.seats)).toEqual([t.gm, t.bob]);
  expect([t.viewOf(t.ann), t.logOf(t.ann)]).toEqual([t.viewOf(null), t.logOf(null)]);
  expect(t.code(t.gm, { type: 'roll.make', characterId: t.a, stat: 'cardGames' })).toBeNull();
  expect(relinkSeat(t.state, { seatId: t.ann, tokenHash: 'new' }, t.inputs).ok).toBe(false);
  expect(t.code(t.gm, { type: 'seat.promote', seatId: t.ann })).toBe('not_found');
  expect(t.code(t.gm, { type: 'seat.remove', seatId: t.gm })).toBe('gm_seat');
});

test('the GM’s role is handed over with its notes and NPCs', () => {
  const t = cardGamesScene();
  t.send(t.gm, { type: 'notes.write', text: 'The butler' });
  t.send(t.gm, { type: 'seat.promote', seatId: t.ann });
  const rights = (seatId) => [
    JSON.stringify([t.viewOf(seatId), t.logOf(seatId)]).includes('The butler'),
    t.code(seatId, { type: 'roll.make', characterId: t.npc, stat: 'cardGames' }),
    t.code(seatId, { type: 'scene.end' }),
  ];
  expect([rights(t.ann), rights(t.gm)]).toEqual([
    [true, null, null],
    [false, 'forbidden', 'forbidden'],
  ]);
});

test('replacing one key leaves the other, and no viewer reads a salt or a token’s hash', () => {
  const t = cardGamesScene();
  const { invite, watch } = t.state.keys;
  t.send(t.gm, { type: 'key.replace', key: 'watch' });
  expect([t.state.keys.invite === invite, t.state.keys.watch === watch]).toEqual([true, false]);
  const sent = JSON.stringify([t.viewOf(t.gm), t.logOf(t.gm)]);
  for (const secret of [invite, watch, t.state.keys.watch, 'tokenHash']) expect(sent).not.toContain(secret);
});

test.each(['\u3164', '\u2800 \u115f', '\ufe0f'])(
  'a name with nothing to see, %j, is refused wherever one is given',
  (name) => {
    const t = cardGamesScene();
    const error = { code: 'invalid', fields: [{ path: 'name', code: 'required' }] };
    expect(takeSeat(t.state, { seatId: t.nextId(), tokenHash: 'x', name }, t.inputs)).toEqual({
      ok: false,
      error,
    });
    expect(t.refusal(t.ann, { type: 'seat.rename', name })).toEqual(error);
    expect(t.faults({ type: 'character.edit', characterId: t.a, sheet: { name } })).toEqual([
      'sheet.name required',
    ]);
  },
);
