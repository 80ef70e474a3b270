import { gameRules } from '../games/rules';
import { allDuels } from '../play/duel/queries';
import { guideStep } from '../show/cues/queries';
import { wordsOf } from '../table/chat/lines';
import { displaySettings, tracks } from '../table/room/settings';
import { spans } from '../table/time/evolve';
import { backdrops } from '../table/time/backdrops';
import type { Drafts } from './picker';

/** Commands about the room and its people. */
export const tableDrafts = {
  'room.rename': (pick) => ({ title: pick.text() }),
  'room.lock': (pick) => ({ locked: pick.percent(30) }),
  'key.replace': (pick) => ({ key: pick.pick(['invite', 'watch'] as const) }),
  'settings.change'(pick) {
    const key = pick.pick([...gameRules[pick.view.room.ruleset].houseRules, ...displaySettings]) ?? 'track';
    return {
      settings: { [key]: key === 'track' ? pick.pick(tracks) : pick.percent(60) },
      forNewDuels: pick.maybe(70, true),
    };
  },
  'seat.rename': (pick) => ({ by: pick.seat(), name: pick.text() }),
  'seat.remove': (pick) => ({ seatId: pick.seat() }),
  'seat.promote': (pick) => ({ seatId: pick.seat() }),

  'chat.send'(pick) {
    const as = pick.maybe(30, pick.character());
    const by = as ? pick.owner(as) : pick.seat();
    if (pick.percent(20)) return { text: pick.text(), narrator: true };
    return {
      by,
      text: pick.text(),
      as,
      expression: pick.maybe(30, 'angry'),
      to: pick.maybe(30, [pick.seat()]),
      table: pick.maybe(30, true),
    };
  },
  'chat.hide': (pick) => ({
    seq: pick.line(({ event }) => event.type === 'chat.sent' || wordsOf(event))?.event.seq ?? 1,
  }),
  'dice.roll': (pick) => ({
    by: pick.seat(),
    notation: pick.pick(['2d6', '1d20 a label', '3d8', 'nonsense']),
    secret: pick.percent(60),
  }),
  'dice.reveal'(pick) {
    const event = pick.line((entry) => 'secret' in entry.event)?.event;
    return { by: event?.type === 'dice.rolled' ? event.by : undefined, seq: event?.seq ?? 1 };
  },

  'xcard.raise': (pick) => ({ by: pick.seat() }),
  'xcard.clear': (pick) => ({ by: pick.seat() }),
  'boundary.add': (pick) => ({
    by: pick.seat(),
    kind: pick.pick(['line', 'veil'] as const),
    text: pick.text(),
  }),
  'boundary.remove': (pick) => ({ boundaryId: pick.id(pick.view.boundaries) }),

  'handout.write': (pick) => ({ title: pick.text(), text: pick.text(), picture: pick.picture() }),
  'handout.edit': (pick) => ({ handoutId: pick.id(pick.view.handouts), text: pick.text() }),
  'handout.reveal': (pick) => ({ handoutId: pick.id(pick.view.handouts), to: pick.maybe(60, [pick.seat()]) }),
  'handout.delete': (pick) => ({ handoutId: pick.id(pick.view.handouts) }),

  'action.undo': (pick) => ({ duelId: pick.maybe(40, pick.pick(allDuels(pick.view))?.id) }),
  'scene.end': () => ({}),
  'episode.end': (pick) => ({ teaser: pick.maybe(50, pick.text()) }),
  'story.end': () => ({}),
  'time.title': (pick) => ({ span: pick.pick(spans), title: pick.text() }),
  'scene.picture': (pick) => ({ picture: pick.picture(), backdrop: pick.maybe(50, pick.pick(backdrops)) }),
  'music.play': (pick) => ({ music: pick.music() }),
  'poll.open': (pick) => ({
    question: pick.text(),
    options: Array.from({ length: pick.int(1, 5) }, () => pick.text()),
  }),
  'poll.close': (pick) => ({ pollId: pick.id(pick.view.poll ? [pick.view.poll] : []) }),
  'card.suggest': (pick) => ({ characterId: pick.duelist(), name: pick.text() }),
  'cue.give': (pick) => ({ seatId: pick.seat() }),
  'cue.pass': (pick) => ({ by: pick.seat() }),
  'cue.mute': (pick) => ({ by: pick.seat(), muted: pick.percent(30) }),
  'guide.skip': (pick) => ({ by: pick.seat(), step: guideStep(pick.view) ?? 'scene' }),
  'curtain.draw': (pick) => ({ drawn: pick.percent(40) }),
  'line.pin': (pick) => ({
    by: pick.seat(),
    seq: pick.line(({ event }) => event.type === 'chat.sent' || wordsOf(event))?.event.seq ?? 1,
  }),
  'line.unpin': (pick) => ({ seq: Number(pick.pick(Object.keys(pick.view.pins)) ?? 1) }),
  'recap.reword': (pick) => ({
    seq:
      pick.line(({ event }) => event.seq in pick.view.pins || event.type === 'episode.ended')?.event.seq ?? 1,
    text: pick.percent(80) ? pick.text() : null,
  }),
  'teaser.write': (pick) => ({ text: pick.text() }),
  'evening.plan': (pick) => ({ startsAt: pick.percent(80) ? Date.UTC(2030, 0, 5, 19) : null }),
  'seat.note': (pick) => ({ by: pick.seat(), text: pick.text() }),
  'notes.write': (pick) => ({ text: pick.text() }),
} satisfies Partial<Drafts>;
