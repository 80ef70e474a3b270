import { describe, expect, test } from 'vitest';
import { commandRules } from './commands';
import { present } from './engine/present';
import { RandomPlayer } from './testing/random-player';
import { cardGamesScene, shadowsScene } from './testing/scene';

const trap = (text) => ({ name: text, kind: 'trap', text, trigger: text });
const sealed = (text) => ({ stakes: { win: text, lose: text, sealed: true } });
const dieFor = (text) => (text.length % 6) + 1;
const hiddenNpc = (t, text, sheet, fields) => ({
  type: 'character.enter',
  characterId: t.create(
    t.gm,
    { name: text, number: 2 + (text.length % 2), ...sheet },
    { hidden: true, ...fields },
  ),
});

function fullHiddenNpc(t, text) {
  const injuries = ['minor', 'serious'].map((severity) => ({ severity, kind: 'social', note: text }));
  const relationships = ['rival', 'secretCrush'].map((kind) => ({ kind, toName: text, text }));
  const portrait = text.padEnd(24, '0');
  const belongings = { cards: [trap(text)], injuries, relationships, portrait };
  const { characterId } = hiddenNpc(t, text, {}, belongings);
  t.send(t.gm, { type: 'character.note', characterId, text });
  return characterId;
}

/**
 * Each plants a secret that Bob and spectators may not see, and gives the GM's command that reveals it, if there is
 * one. More than the words follow from `text`: so do kinds, numbers, dice and recipients.
 */
const secrets = {
  'an item of the run sheet': (t, text) => ({
    type: 'prep.go',
    itemId: t.make(t.gm, {
      type: 'prep.add',
      plan: { kind: 'scene', title: text, narration: text },
      label: text,
      notes: text,
    }),
  }),
  'a prepared poll': (t, text) => ({
    type: 'prep.go',
    itemId: t.make(t.gm, { type: 'prep.add', plan: { kind: 'poll', question: text, options: [text, text] } }),
  }),
  'a name suggested for another’s card'(t, text) {
    t.startDuel();
    t.send(t.gm, { type: 'card.suggest', characterId: t.a, name: text });
  },
  'notes on a character': (t, text) => void t.send(t.gm, { type: 'character.note', characterId: t.b, text }),
  'an NPC’s lines'(t, text) {
    t.send(t.gm, { type: 'character.edit', characterId: t.npc, lines: { opening: [text], win: [text] } });
    t.startDuel({ duelists: [t.npc, t.a], autopilot: true });
    return { type: 'duel.concede', characterId: t.a };
  },
  'a duel’s sealed stakes': (t, text) => ({ type: 'stakes.reveal', of: t.startDuel(sealed(text)) }),
  'a conflict’s sealed stakes': (t, text) => ({
    type: 'stakes.reveal',
    of: t.openConflict(t.b, sealed(text)),
  }),
  'a prepared handout': (t, text) => ({
    type: 'handout.reveal',
    handoutId: t.make(t.gm, { type: 'handout.write', title: text, text, picture: text.padEnd(24, '0') }),
  }),
  'another’s handout'(t, text) {
    const reveal = secrets['a prepared handout'](t, text);
    t.send(t.gm, { ...reveal, to: [t.ann] });
    return reveal;
  },
  'the GM’s notes': (t, text) => void t.send(t.gm, { type: 'notes.write', text }),
  'a seat’s own notes': (t, text) => void t.send(t.gm, { type: 'seat.note', text }),
  'a whisper': (t, text) =>
    void t.send(t.ann, { type: 'chat.send', text, to: [text.length % 2 ? t.gm : t.ann] }),
  'a secret roll': (t, text) => ({
    type: 'dice.reveal',
    seq: t.send(t.ann, { type: 'dice.roll', notation: `1d6 ${text}`, secret: true }, dieFor(text))[0].seq,
  }),
  'an NPC off stage': (t, text) => hiddenNpc(t, text, {}, { cards: [trap(text)] }),
  'an NPC off stage with all that a character can have': (t, text) => ({
    type: 'character.enter',
    characterId: fullHiddenNpc(t, text),
  }),
  'a would-be Protagonist off stage': (t, text) =>
    hiddenNpc(t, text, { role: text.length % 2 ? 'plot-armored-protagonist' : 'ancient-spirit' }),
  'a card': (t, text) => ({
    type: 'card.reveal',
    cardId: t.writeDeck(t.a, {
      ...trap(text),
      kind: text.length % 2 ? 'trap' : 'spell',
      copies: 1 + (text.length % 2),
    })[0],
  }),
  'a face-down Trap'(t, text) {
    const cardId = t.writeDeck(t.a, trap(`${text}-1`), trap(`${text}-2`))[text.length % 2];
    t.startTurns();
    return { type: 'trap.flip', trapId: t.make(t.ann, { type: 'trap.set', characterId: t.a, cardId }) };
  },
  'a face-down Trap, while a cheer is kept and the sidelines have a cue'(t, text) {
    t.send(t.gm, { type: 'settings.change', settings: { cheersHelp: true } });
    const fan = t.create(t.seat('Cy'), { name: 'Cleo' });
    const reveal = secrets['a face-down Trap'](t, text);
    t.roll(fan, 'friendship', 9, { cheer: t.a });
    t.roll(t.a, 'cardGames', 9);
    expect(t.viewOf(null)).toMatchObject({
      duel: { keptCheers: [{}] },
      cues: { remark: { kind: 'success' } },
    });
    return reveal;
  },
  'a mystery card': (t, text) => void t.roll(t.a, 'bullshit', 9, { mystery: trap(text) }),
  'a secret relationship': (t, text) => ({
    type: 'relationship.reveal',
    relationshipId: t.make(t.ann, {
      type: 'relationship.add',
      characterId: t.a,
      text,
      ...(text.length % 2 ? { kind: 'secretCrush', toId: t.b } : { kind: 'secretlyHated', toId: t.npc }),
    }),
  }),
};

const TEXTS = ['MARKER-odd-', 'MARKER-even-'];

function plant(kind, text) {
  const t = kind.includes('Protagonist') ? shadowsScene() : cardGamesScene();
  return { t, reveal: secrets[kind](t, text) };
}

const everything = (t, seatId) => JSON.stringify([t.state.seq, t.viewOf(seatId), t.logOf(seatId)]);

/** What a viewer gets of a decision: its events, and the refusal where the command was theirs. */
function received(decision, seatId, sender) {
  if (!decision.ok) return seatId === sender ? decision.error : null;
  return decision.entries.map((entry) => present(decision.state, entry, { seatId }));
}

const disclosures = new Set(
  `stakes.revealed handout.revealed dice.revealed character.entered card.revealed card.played trap.flipped
   card.offered card.staked relationship.revealed suggestion.closed seat.promoted character.assigned seat.removed
   line.spoken`.split(/\s+/),
);

describe.each(Object.keys(secrets))('%s', (kind) => {
  test('is absent before its reveal, and present after', () => {
    const { t, reveal } = plant(kind, TEXTS[0]);
    const readers = () => [t.gm, t.bob, null].map((seatId) => everything(t, seatId).includes('MARKER'));
    expect(readers()).toEqual([true, false, false]);
    if (reveal) t.send(t.gm, reveal);
    expect(readers()).toEqual([true, Boolean(reveal), Boolean(reveal)]);
  });

  test('has no bearing on what outsiders are sent, or how they are refused, while play goes on', () => {
    const [one, other] = TEXTS.map((text) => plant(kind, text).t);
    const player = new RandomPlayer(one, kind);
    const outsiders = [one.bob, null];
    const types = [...commandRules[one.view.room.ruleset].keys()];
    // Bob first tries every command, aimed at whatever the server holds. Then he makes half of the moves.
    const moves = [...types, ...types, ...Array(250)];
    for (const [step, type] of moves.entries()) {
      const move = player.next(type);
      const sender = type || step % 2 ? one.bob : move.seatId;
      const decisions = [one, other].map((t) => t.judge(sender, move.command));
      if (sender !== one.bob) {
        // Those who know may tell, and may act on what they know. Such moves are left out of the run.
        const tells = decisions.some(({ entries }) =>
          entries?.some(({ event }) => disclosures.has(event.type)),
        );
        if (
          tells ||
          move.command.type === 'prep.go' ||
          decisions[0].entries?.length !== decisions[1].entries?.length
        )
          continue;
      } else if (decisions[0].entries?.some(({ event }) => event.type === 'stakes.revealed')) continue;
      for (const seatId of outsiders)
        expect(received(decisions[0], seatId, sender), JSON.stringify(move)).toEqual(
          received(decisions[1], seatId, sender),
        );
      if (decisions[0].ok && !type)
        for (const [index, t] of [one, other].entries()) t.commit(decisions[index]);
    }
    for (const seatId of outsiders) expect(everything(one, seatId)).toBe(everything(other, seatId));
    expect(everything(one, one.gm)).not.toBe(everything(other, other.gm));
  });
});

test.each([
  'a prepared handout',
  'an item of the run sheet',
  'a secret roll',
  'an NPC off stage',
  'a card',
  'a secret relationship',
])('an outsider who names %s is refused as if it were not there', (kind) => {
  const { t, reveal } = plant(kind, TEXTS[0]);
  const { type, ...named } = reveal;
  const [secret] = Object.values(named);
  const nothing = typeof secret === 'number' ? 9999 : t.nextId();
  const player = new RandomPlayer(t, kind);
  t.writeDeck(t.b);
  t.startTurns();
  t.roll(t.a, 'cardGames', 9);
  // Every command, with the secret in each place where it has an id or a line's number.
  const places = typeof secret === 'number' ? /(?<="seq":)\d+/g : /(?<=")[0-9a-f-]{36}(?=")/g;
  let probes = 0;
  for (const each of commandRules[t.view.room.ruleset].keys())
    for (let draft = 0; draft < 4; draft++) {
      // The secret is in one place at a time, as naming an id twice is a fault of its own.
      const json = JSON.stringify(player.next(each).command)
        .replaceAll(t.a, t.b)
        .replaceAll(`"${secret}"`, `"${t.npc}"`);
      for (const { index, 0: old } of json.matchAll(places)) {
        const answer = (id) =>
          t.refusal(t.bob, JSON.parse(json.slice(0, index) + id + json.slice(index + old.length)));
        expect(answer(secret), json).toEqual(answer(nothing));
        probes++;
      }
    }
  expect(probes).toBeGreaterThan(4);
});

test('an NPC off stage rolls for its deck without a public draw, whose gap would give it away', () => {
  const { t } = plant('an NPC off stage', TEXTS[0]);
  expect(t.log.at(-1).event.type).toBe('deck.rolled');
  expect(t.roll(t.a, 'cardGames', 9)[0].draw).toBe(0);
});

test.each(['scene.end', 'episode.end', 'story.end'])('an NPC off stage heals in secret at %s', (type) => {
  const t = cardGamesScene();
  const characterId = fullHiddenNpc(t, TEXTS[0]);
  expect(t.when(t.gm, { type })[0]).toMatchObject({ type: 'character.recovered', characterId });
  for (const seatId of [t.bob, null])
    expect(everything(t, seatId)).not.toMatch(new RegExp(`MARKER|${characterId}`));
});

test('a healing that an earlier version stored as public is read by the GM alone while the NPC is off stage', () => {
  const t = cardGamesScene();
  fullHiddenNpc(t, TEXTS[0]);
  t.send(t.gm, { type: 'scene.end' });
  t.log.findLast(({ event }) => event.type === 'character.recovered').audience = 'all';
  const heals = (seatId) => t.logOf(seatId).some(({ type }) => type === 'character.recovered');
  expect([t.gm, t.bob, null].map(heals)).toEqual([true, false, false]);
});

test.each([cardGamesScene, shadowsScene])(
  'no command tells outsiders of an NPC that stays off stage',
  (scene) => {
    const t = scene();
    const hidden = scene === cardGamesScene ? fullHiddenNpc(t, TEXTS[0]) : hiddenNpc(t, TEXTS[0]).characterId;
    const player = new RandomPlayer(t, 'off stage');
    let accepted = 0;
    for (const type of commandRules[t.view.room.ruleset].keys())
      for (let draft = 0; draft < 6; draft++) {
        const json = JSON.stringify(player.next(type).command);
        const decision = t.judge(
          t.gm,
          JSON.parse(json.replace(new RegExp(`${t.a}|${t.b}|${t.npc}`), hidden)),
        );
        if (!decision.ok || decision.state.view.characters[hidden]?.hidden === false) continue;
        accepted += Number(JSON.stringify(decision.entries).includes(hidden));
        expect(JSON.stringify(received(decision, t.bob)), json).not.toMatch(new RegExp(`MARKER|${hidden}`));
      }
    expect(accepted).toBeGreaterThan(5);
  },
);

test('D6: sealed stakes stay sealed when a duel is called off, and are there again if that is undone', () => {
  const { t, reveal } = plant('a duel’s sealed stakes', TEXTS[0]);
  t.send(t.gm, { type: 'duel.cancel' });
  for (const seatId of [t.bob, null]) expect(everything(t, seatId)).not.toContain('MARKER');
  t.undo();
  t.send(t.gm, reveal);
  expect(t.viewOf(null).duel.stakes.win).toBe(TEXTS[0]);
});
