import { describe, expect, test } from 'vitest';
import { commandRules } from './commands';
import { rulesets } from './games/rulesets';
import { Scene, stakes } from './testing/scene';

// Whether it is accepted from the GM, the owner, and a player with no part in it. The removed and spectators never are.
const GM = [true, false, false];
const OWNER = [true, true, false];
const OWNER_ALONE = [false, true, false];
const NOBODY = [false, false, false];
const SEATED = [true, true, true];

const card = { name: 'Pit', kind: 'trap', trigger: 'Always' };
const none = () => ({});
const mine = (t) => ({ characterId: t.a });

/** Runs the steps in turn, and gives the last one's fields. */
const after =
  (...steps) =>
  (t) =>
    steps.map((step) => step(t)).at(-1);

const duel = (t) => t.startTurns();
const failure = (t) => t.roll(t.a, 'cardGames', 1);
const hidden = (t) => ({ characterId: t.create(t.gm, {}, { hidden: true }) });
const handout = (t) => ({ handoutId: t.make(t.gm, { type: 'handout.write', title: 'Map' }) });
const written = (t) => ({ cardId: t.writeDeck(t.a, card)[0] });
const crush = (t) => ({ characterId: t.a, kind: 'secretCrush', toId: t.b });
const tie = (t) => ({ relationshipId: t.make(t.ann, { type: 'relationship.add', ...crush(t) }) });
const line = (t, command) => ({ seq: t.send(t.ann, command)[0].seq });
const said = (t) => line(t, { type: 'chat.send', text: 'Hello' });
const pinned = (t) => ({ seq: t.send(t.ann, { type: 'line.pin', ...said(t) })[0].of });
const ended = (t) => t.send(t.gm, { type: 'episode.end' });
const challenge = (t) => ({ duelists: [t.a, t.b], stakes });

const contest = (t) => ({ kind: 'opposed', characters: [t.a, t.b], stakes });
const cup = (t) => ({ title: 'Cup', format: 'knockout', entrants: [t.a, t.b, t.npc] });
const firstMatch = (t) => t.send(t.gm, { type: 'tournament.open', ...cup(t) })[0].matches[0].id;
const award = (t) => ({ matchId: firstMatch(t), winner: t.b });
const gift = (t) => ({
  offerId: t.make(t.bob, { type: 'card.offer', cardId: t.writeDeck(t.b, card)[0], toId: t.a }),
});

const plan = { kind: 'scene', title: 'Dawn' };
const poll = { question: 'Which door?', options: ['Left', 'Right'] };
const item = (t) => ({ itemId: t.make(t.gm, { type: 'prep.add', plan }) });
const suggestion = (t) => ({
  suggestionId: t.make(t.ann, { type: 'npc.suggest', sheet: t.character(t.a).sheet }),
});
const byAgreement = (t) => t.send(t.gm, { type: 'settings.change', settings: { proposalsStart: true } });

function settable(t) {
  const fields = { ...mine(t), ...written(t) };
  duel(t);
  return fields;
}
const trap = (t) => t.make(t.ann, { type: 'trap.set', ...settable(t) });

/** For each command: who may send it, and how to reach a state where it is legal, giving its fields. Ann is the owner. */
const shared = {
  'room.rename': [GM, () => ({ title: 'New' })],
  'room.lock': [GM, () => ({ locked: true })],
  'key.replace': [GM, () => ({ key: 'invite' })],
  'settings.change': [GM, () => ({ settings: { track: 3 } })],
  'seat.rename': [SEATED, () => ({ name: 'New' })],
  'seat.remove': [GM, (t) => ({ seatId: t.bob })],
  'seat.promote': [GM, (t) => ({ seatId: t.bob })],
  'chat.send': [SEATED, () => ({ text: 'Hello' })],
  'chat.send as a character': [OWNER, (t) => ({ text: 'Hello', as: t.a })],
  'chat.hide': [GM, (t) => line(t, { type: 'chat.send', text: 'Rude' })],
  'dice.roll': [SEATED, () => ({ notation: '2d6' })],
  'dice.reveal': [OWNER, (t) => line(t, { type: 'dice.roll', notation: '2d6', secret: true }), 'not_found'],
  'xcard.raise': [SEATED, none],
  'xcard.clear': [SEATED, none],
  'boundary.add': [SEATED, () => ({ kind: 'line', text: 'Spiders' })],
  'boundary.remove': [
    GM,
    (t) => ({ boundaryId: t.make(t.ann, { type: 'boundary.add', kind: 'veil', text: 'x' }) }),
  ],
  'handout.write': [GM, () => ({ title: 'Map' })],
  'handout.edit': [GM, handout],
  'handout.reveal': [GM, handout],
  'handout.delete': [GM, handout],
  'action.undo': [GM, after(duel, none)],
  'scene.end': [GM, none],
  'episode.end': [GM, none],
  'story.end': [GM, none],
  'time.title': [GM, () => ({ span: 'scene', title: 'Dawn' })],
  'music.play': [GM, () => ({ music: null })],
  'poll.open': [GM, () => poll],
  'poll.close': [GM, (t) => ({ pollId: t.make(t.gm, { type: 'poll.open', ...poll }) })],
  'card.suggest': [GM, after(duel, (t) => ({ ...mine(t), name: 'Tax Goose' }))],
  'cue.give': [GM, (t) => ({ seatId: t.bob })],
  'cue.pass': [SEATED, none],
  'cue.mute': [SEATED, () => ({ muted: true })],
  'guide.skip': [NOBODY, () => ({ step: 'scene' }), 'not_found'],
  'curtain.draw': [GM, () => ({ drawn: true })],
  'scene.picture': [GM, () => ({ picture: null })],
  'line.pin': [SEATED, said],
  'line.unpin': [OWNER, pinned],
  'recap.reword': [GM, (t) => ({ ...said(t), text: 'Better' })],
  'teaser.write': [GM, after(ended, () => ({ text: 'Soon' }))],
  'evening.plan': [GM, () => ({ startsAt: 1 })],
  'seat.note': [SEATED, () => ({ text: 'Mine' })],
  'notes.write': [GM, () => ({ text: 'Notes' })],
  'character.create': [SEATED, (t) => ({ sheet: t.character(t.a).sheet })],
  'character.create off stage': [GM, (t) => ({ sheet: t.character(t.a).sheet, hidden: true })],
  'character.edit': [OWNER, (t) => ({ ...mine(t), sheet: { name: 'New' } })],
  'character.enter': [GM, hidden],
  'character.discard': [GM, hidden],
  'character.retire': [OWNER, mine],
  'character.recall': [OWNER, after((t) => t.act({ type: 'character.retire', ...mine(t) }), mine)],
  'character.assign': [GM, (t) => ({ ...mine(t), seatId: t.bob })],
  'stakes.reveal': [GM, (t) => ({ of: t.openConflict(t.a, { stakes: { ...stakes, sealed: true } }) })],
  'conflict.open': [GM, (t) => ({ ...mine(t), stakes })],
  'conflict.reword': [GM, (t) => ({ conflictId: t.openConflict(t.a), stakes })],
  'conflict.withdraw': [GM, (t) => ({ conflictId: t.openConflict(t.a) })],
  'roll.make': [OWNER, (t) => ({ ...mine(t), stat: 'friendship' })],
  'duel.propose': [OWNER, challenge],
  'proposal.drop': [OWNER, (t) => ({ proposalId: t.make(t.ann, { type: 'duel.propose', ...challenge(t) }) })],
  'duel.start': [GM, challenge],
  'duel.raise': [GM, after(duel, () => stakes)],
  'stat.call': [GM, after(duel, () => ({ stat: null }))],
  'life.set': [OWNER, after(duel, (t) => ({ characterId: t.b, life: 100 }))],
  'duel.concede': [OWNER, after(duel, mine)],
  'duel.cancel': [GM, after(duel, none)],
  'prep.add': [GM, () => ({ plan })],
  'prep.edit': [GM, item],
  'prep.move': [GM, (t) => ({ ...item(t), place: 0 })],
  'prep.remove': [GM, item],
  'prep.go': [GM, item],
  'picture.keep': [GM, () => ({ picture: 'p'.repeat(22) })],
  'character.note': [GM, (t) => ({ ...mine(t), text: 'Owes money' })],
  'npc.suggest': [SEATED, (t) => ({ sheet: t.character(t.a).sheet })],
  'suggestion.accept': [GM, suggestion],
  'suggestion.drop': [OWNER, suggestion, 'not_found'],
  'proposal.accept': [
    OWNER_ALONE,
    after(byAgreement, (t) => ({
      proposalId: t.make(t.bob, { type: 'duel.propose', duelists: [t.b, t.a], stakes }),
    })),
  ],
  'challenge.open': [OWNER, after(byAgreement, (t) => ({ ...mine(t), stakes }))],
  'challenge.take': [
    OWNER,
    after(byAgreement, (t) => t.act({ type: 'challenge.open', characterId: t.b, stakes }), mine),
  ],
  'challenge.drop': [
    OWNER,
    after(byAgreement, (t) => t.act({ type: 'challenge.open', ...mine(t), stakes }), none),
  ],
  'ladder.climb': [
    NOBODY,
    (t) => ({ ...mine(t), key: 'boss', rival: { sheet: t.character(t.a).sheet }, stakes, track: 3 }),
  ],
  'request.make': [NOBODY, () => ({ command: { type: 'action.undo' } })],
  'request.drop': [NOBODY, (t) => ({ requestId: t.a }), 'not_found'],
  'duel.feature': [GM, (t) => ({ duelId: t.startDuel() })],
  'contest.open': [GM, contest],
  'contest.withdraw': [GM, (t) => ({ contestId: t.make(t.gm, { type: 'contest.open', ...contest(t) }) })],
  'tournament.open': [GM, cup],
  'tournament.withdraw': [OWNER, after(firstMatch, mine)],
  'tournament.close': [GM, after(firstMatch, none)],
  'match.award': [GM, award],
  'match.reopen': [GM, (t) => ({ matchId: t.send(t.gm, { type: 'match.award', ...award(t) })[0].matchId })],
  'character.autopilot': [GM, (t) => ({ characterId: t.npc, on: true })],
  'character.place': [OWNER, (t) => ({ ...mine(t), present: true })],
  'stage.show': [GM, () => ({ showing: 'scene' })],
  'chat.send as the Narrator': [GM, () => ({ text: 'Meanwhile', narrator: true })],
  'duel.correct': [GM, after(duel, (t) => ({ turn: t.b }))],
};

const rows = {
  'childrens-card-games': {
    ...shared,
    'character.correct': [GM, (t) => ({ ...mine(t), rerolls: [] })],
    'character.die': [OWNER_ALONE, after(failure, (t) => t.reroll(t.a, 1, 1, 1), mine)],
    'injury.edit': [
      OWNER,
      after(
        failure,
        (t) => t.reroll(t.a, 1, 1, 1),
        (t) => ({ ...mine(t), injuryId: t.state.seq }),
      ),
    ],
    'roll.reroll': [OWNER, after(failure, (t) => ({ ...mine(t), box: 'shtick' }))],
    'injury.plan': [OWNER, after(failure, mine)],
    'roll.accept': [OWNER, after(failure, mine)],
    'deck.roll': [OWNER, mine],
    'card.write': [OWNER, after(written, (t) => ({ ...mine(t), card }))],
    'deck.write': [OWNER, after(written, (t) => ({ ...mine(t), cards: [card] }))],
    'card.edit': [OWNER, (t) => ({ ...written(t), card })],
    'card.offer': [OWNER, (t) => ({ ...written(t), toId: t.b })],
    'offer.accept': [OWNER_ALONE, gift],
    'offer.drop': [OWNER, gift],
    'card.stake': [OWNER, (t) => ({ cardId: settable(t).cardId })],
    'card.erase': [OWNER, written],
    'card.reveal': [OWNER, written],
    'downtime.set': [GM, () => ({ on: true })],
    'move.declare': [OWNER, after(duel, mine)],
    'move.pass': [
      OWNER,
      after(
        duel,
        (t) => t.roll(t.a, 'cardGames', 9),
        (t) => t.act({ type: 'move.declare', characterId: t.b }),
        mine,
      ),
    ],
    'trap.set': [OWNER, settable],
    'trap.flip': [OWNER, (t) => ({ trapId: trap(t) })],
    'card.discard': [OWNER, (t) => ({ playId: trap(t) })],
    'card.revive': [
      OWNER,
      (t) => ({ playId: t.send(t.ann, { type: 'card.discard', playId: trap(t) })[0].playId }),
    ],
    'relationship.add': [OWNER, crush],
    'relationship.remove': [OWNER, tie],
    'relationship.reveal': [OWNER, tie],
  },
  'shadows-and-friendship': {
    ...shared,
    'character.correct': [GM, (t) => ({ ...mine(t), plotArmor: true })],
    'claim.award': [
      GM,
      (t) => ({
        characterId: [t.bob, t.ann].map((seat) => t.create(seat, { role: 'plot-armored-protagonist' }))[1],
      }),
    ],
    'plot.draw': [SEATED, none],
    'plot.answer': [
      SEATED,
      (t) => ({ plotId: t.make(t.ann, { type: 'plot.draw' }), question: 'whoHates', text: 'x' }),
    ],
    'subjects.change': [GM, (t) => ({ lists: t.view.subjects })],
  },
};

describe.each(rulesets)('rights in %s', (ruleset) => {
  test('every command has a row', () => {
    const covered = Object.keys(rows[ruleset]).filter((name) => !name.includes(' '));
    expect(covered.sort()).toEqual([...commandRules[ruleset].keys()].sort());
  });

  test.each(Object.entries(rows[ruleset]))('%s', (name, [allowed, prepare, refusal = 'forbidden']) => {
    const t = new Scene(ruleset);
    const other = t.seat('Cy');
    const command = { type: name.split(' ')[0], ...prepare(t) };
    const codes = (...seats) => seats.map((seatId) => t.code(seatId, command));
    expect(codes(t.gm, t.ann, other)).toEqual(allowed.map((may) => (may ? null : refusal)));
    t.send(t.gm, { type: 'seat.remove', seatId: t.ann });
    const fromAnotherRoom = t.nextId();
    expect(codes(t.ann, null, fromAnotherRoom)).toEqual(['forbidden', 'forbidden', 'forbidden']);
  });
});

// At a table with no GM, the host and a player send every command that is the GM's or an owner's. Neither is Ann.
const HOST =
  'room.rename room.lock key.replace settings.change seat.remove seat.promote chat.hide boundary.remove duel.feature stage.show music.play line.unpin recap.reword teaser.write evening.plan poll.open poll.close card.suggest curtain.draw tournament.close subjects.change challenge.drop'.split(
    ' ',
  );
const ANYONE =
  'guide.skip scene.end episode.end story.end time.title scene.picture tournament.open downtime.set'.split(
    ' ',
  );
const BY_CONSENT =
  'conflict.open conflict.reword conflict.withdraw contest.open contest.withdraw duel.start duel.raise duel.cancel action.undo match.award match.reopen claim.award'.split(
    ' ',
  );

describe.each(rulesets)('rights with no GM in %s', (ruleset) => {
  test.each(Object.entries(rows[ruleset]).filter(([name]) => !name.startsWith('request.')))(
    'T9: %s',
    (name, [allowed, prepare, refusal = 'forbidden']) => {
      const t = new Scene(ruleset);
      const other = t.seat('Cy');
      t.send(t.gm, { type: 'character.assign', characterId: t.npc, seatId: t.bob });
      if (name === 'character.autopilot')
        t.send(t.gm, { type: 'character.assign', characterId: t.npc, seatId: null });
      const command = { type: name.split(' ')[0], ...prepare(t) };
      // The same table, with its GM turned into a host.
      t.state = { ...t.state, view: { ...t.view, gm: '', host: t.gm } };
      const expected = () => {
        if (name === 'npc.suggest') return ['forbidden', 'forbidden'];
        if (allowed === SEATED || ANYONE.includes(name) || name === 'chat.send as the Narrator')
          return [null, null];
        if (BY_CONSENT.includes(name)) return ['needs_consent', 'needs_consent'];
        return [HOST.includes(name) ? null : refusal, refusal];
      };
      expect([t.gm, other].map((seatId) => t.code(seatId, command))).toEqual(expected());
    },
  );
});
