import { describe, expect, test } from 'vitest';
import { relinkSeat } from '../../acts';
import { limits } from '../../engine/limits';
import { rulesets } from '../../games/rulesets';
import { earlierView } from '../../show/history/earlier-view';
import { recapOf } from '../../show/history/recap';
import { storyOf } from '../../show/history/records';
import { creditsOnStage, opensWithRecap } from '../../show/stage/queries';
import { cardGamesScene, Scene, stakes } from '../../testing/scene';

const say = (t, seatId, text, more = {}) => t.send(seatId, { type: 'chat.send', text, ...more }).at(-1).seq;
const end = (t, more = {}) => t.send(t.gm, { type: 'episode.end', ...more });

function pin(t, text) {
  const seq = say(t, t.ann, text, { as: t.a });
  t.send(t.bob, { type: 'line.pin', seq });
  return seq;
}

function recap(t, seatId = null) {
  const log = t.logOf(seatId);
  const episode = log.findLast(({ type }) => type === 'episode.ended');
  const { sections, ...rest } = recapOf(episode, log, t.viewOf(seatId).pins);
  return { ...rest, ...Object.fromEntries(sections.map(({ section, events }) => [section, events])) } as any;
}

describe.each(rulesets)('in %s', (ruleset) => {
  test('a recap has its own episode’s pins, the closing narration and the stakes that fell', () => {
    const t = new Scene(ruleset);
    pin(t, 'Long ago');
    end(t);
    pin(t, 'They took Grandpa!');
    say(t, t.ann, 'Pass the crisps', { as: t.a });
    t.startDuel();
    t.send(t.bob, { type: 'duel.concede', characterId: t.b });
    t.send(t.ann, { type: 'line.pin', seq: t.logOf(null).findLast(({ type }) => type === 'duel.ended').seq });
    say(t, t.gm, 'But who sent the van?', { narrator: true });
    end(t);
    const { pins, duels, cast } = recap(t);
    expect(pins.map(({ text }) => text)).toEqual(['They took Grandpa!', 'But who sent the van?']);
    expect(duels).toMatchObject([{ outcomes: [stakes.win] }]);
    expect(cast).toEqual([t.a, t.b]);
  });

  test('a hidden line leaves the pins and the recap, and takes its rewording along', () => {
    const t = new Scene(ruleset);
    const seq = pin(t, 'MARKER');
    end(t);
    t.send(t.gm, { type: 'recap.reword', seq, text: 'Aki said MARKER' });
    expect(recap(t).reworded).toEqual({ [seq]: 'Aki said MARKER' });
    t.send(t.gm, { type: 'chat.hide', seq });
    for (const seatId of [t.gm, t.ann, null]) {
      expect(t.viewOf(seatId).pins).toEqual({});
      expect(JSON.stringify([recap(t, seatId), t.logOf(seatId)])).not.toContain('MARKER');
    }
    expect(t.code(t.bob, { type: 'line.pin', seq })).toBe('not_found');
  });

  test('the credits hold the stage through farewells, and the recap follows them', () => {
    const t = new Scene(ruleset);
    const shown = () => [creditsOnStage(t.viewOf(null)), opensWithRecap(t.viewOf(null))];
    expect(shown()).toEqual([false, false]);
    t.send(t.gm, { type: 'time.title', span: 'episode', title: 'The Van' });
    end(t, { teaser: 'The van returns' });
    say(t, t.ann, 'Good night!', { as: t.a });
    for (let line = 0; line < 5; line++) say(t, t.bob, 'See you');
    t.send(t.gm, { type: 'evening.plan', startsAt: 1 });
    expect(shown()).toEqual([true, false]);
    expect(t.viewOf(null).credits).toMatchObject({ episode: 1, title: 'The Van', teaser: 'The van returns' });
    say(t, t.gm, 'A week later', { narrator: true });
    expect(shown()).toEqual([false, true]);
    t.send(t.gm, { type: 'story.end' });
    expect([shown(), t.view.credits]).toMatchObject([[true, false], { endsStory: true, teaser: '' }]);
  });

  test.each([
    ['a duel', (t) => t.startDuel()],
    ['a conflict', (t) => t.openConflict(t.a)],
    ['a scene’s title', (t) => t.send(t.gm, { type: 'time.title', span: 'scene', title: 'Dawn' })],
    ['the GM’s word', (t) => t.send(t.gm, { type: 'stage.show', showing: 'scene' })],
    ['a conversation', (t) => ['Hi', 'Ho', 'Hm'].forEach((text) => say(t, t.ann, text, { as: t.a }))],
  ])('%s ends the credits', (_, goOn) => {
    const t = new Scene(ruleset);
    end(t);
    goOn(t);
    expect(creditsOnStage(t.view)).toBe(false);
  });

  test('a character’s story has what stood and concerned it, and nothing else', () => {
    const t = new Scene(ruleset);
    t.startDuel();
    t.send(t.ann, { type: 'duel.concede', characterId: t.a });
    t.undo();
    t.send(t.bob, { type: 'duel.concede', characterId: t.b });
    const story = (id) => storyOf(t.character(id), t.logOf(null));
    expect(story(t.b)).toMatchObject([{ type: 'duel.ended', winner: t.a }]);
    expect(story(t.npc)).toEqual([]);
  });
});

test('a pinned move leaves the recap when it is undone, or its words are hidden', () => {
  const t = cardGamesScene();
  const pinMove = (narration) => {
    const [{ seq }] = t.send(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames', narration }, 9);
    t.send(t.bob, { type: 'line.pin', seq });
    return seq;
  };
  pinMove('Kept');
  t.send(t.gm, { type: 'chat.hide', seq: pinMove('Rude') });
  pinMove('Undone');
  t.undo();
  end(t);
  expect(recap(t).pins.map(({ narration }) => narration)).toEqual(['Kept']);
});

test('only a public line can be pinned, and another’s whisper is refused as if it were not there', () => {
  const t = cardGamesScene();
  const whisper = say(t, t.ann, 'Psst', { to: [t.gm] });
  const talk = say(t, t.ann, 'Pizza?', { table: true });
  const code = (seatId, seq) => t.code(seatId, { type: 'line.pin', seq });
  expect([code(t.ann, whisper), code(t.ann, talk)]).toEqual(['forbidden', 'forbidden']);
  expect([code(t.bob, whisper), code(t.bob, 9999)]).toEqual(['not_found', 'not_found']);
});

test('a line that two people pin stays the first one’s, and a full room takes no more', () => {
  const t = cardGamesScene();
  const seq = pin(t, 'Twice');
  t.send(t.ann, { type: 'line.pin', seq });
  expect(t.view.pins).toEqual({ [seq]: t.bob });
  const next = say(t, t.ann, 'One more');
  const pins = Object.fromEntries(Array.from({ length: limits.pins }, (_, index) => [9000 + index, t.bob]));
  t.state = { ...t.state, view: { ...t.view, pins } };
  expect(t.code(t.ann, { type: 'line.pin', seq: next })).toBe('too_many');
});

test('a recap leaves out a minor injury that nobody described, and a rewording can be taken back', () => {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, 1);
  t.accept(t.a);
  expect(t.character(t.a).injuries).toMatchObject([{ severity: 'minor' }]);
  const { seq } = end(t).at(-1);
  for (const text of ['Once upon a time', null]) t.send(t.gm, { type: 'recap.reword', seq, text });
  expect([recap(t).injuries, recap(t).reworded]).toEqual([undefined, {}]);
});

test('a seat’s notes are not for the GM, who gets them neither through its eyes nor with a new link', () => {
  const t = cardGamesScene();
  t.send(t.ann, { type: 'seat.note', text: 'MARKER' });
  const then = t.view;
  const reads = (viewer) => JSON.stringify(earlierView(then, t.state, viewer)).includes('MARKER');
  const has = (seatId) => JSON.stringify([t.viewOf(seatId), t.logOf(seatId)]).includes('MARKER');
  expect([t.ann, t.gm, t.bob, null].map(has)).toEqual([true, false, false, false]);
  expect([reads({ seatId: t.ann }), reads({ seatId: t.ann, whispers: false })]).toEqual([true, false]);
  t.commit(relinkSeat(t.state, { seatId: t.ann, tokenHash: 'a'.repeat(64) }, t.inputs));
  expect([has(t.ann), reads({ seatId: t.ann })]).toEqual([false, false]);
});
