import { expect, test } from 'vitest';
import { allDuels, duelById, emptyView, episodeReplayLog, evolve, rulesets, runningDuels } from '../../index';
import { advance } from '../../state';
import { Chance } from '../../testing/chance';
import { cardGamesScene, Scene, stakes } from '../../testing/scene';

const score = ({ id, phase, winner, boxes, turn }) => ({ id, phase, winner, boxes, turn });

function replayed(t) {
  const { start, events } = episodeReplayLog(emptyView, t.logOf(null));
  return events.reduce(evolve, start);
}

/** Two duels end, a third clears both, and it and the second one's end are undone. */
function undoAcrossFinishedDuels(undo) {
  const t = cardGamesScene();
  const [cy, di] = t.extras(2);
  t.startDuel();
  t.startDuel({ duelists: [cy, di], alongside: true });
  t.act({ type: 'duel.concede', characterId: t.b });
  t.act({ type: 'duel.concede', characterId: di });
  t.startDuel({ duelists: [t.a, cy] });
  undo(t, { type: 'action.undo' });
  undo(t, { type: 'action.undo' });
  undo(t, { type: 'duel.concede', characterId: cy });
  return { t, di };
}

/** Stores a command's events as a release did: an undo names no main stage, and a lone duel's events no duel. */
function sendAsReleased(t, command) {
  const entries = t
    .judge(t.gm, command)
    .entries.map(({ event: { mainStage, inDuel, ...event }, ...entry }) => ({ ...entry, event }));
  t.commit({ ok: true, entries, state: entries.reduce(advance, t.state) });
}

test.each([
  ['played today', (t, command) => t.send(t.gm, command)],
  ['stored by a release', sendAsReleased],
])('after undos across finished duels %s, a replay gives each duel its own winner', (_, send) => {
  const { t, di } = undoAcrossFinishedDuels(send);
  const duels = allDuels(replayed(t));
  expect(duels.map(score)).toEqual(allDuels(t.view).map(score));
  expect(duels.map(({ winner }) => winner).sort()).toEqual([t.a, di].sort());
});

test.each(rulesets)('in %s, an episode’s replay ends where the live table did', (ruleset) => {
  const stat = ruleset === rulesets[0] ? 'cardGames' : 'shadows';
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const t = new Scene(ruleset);
    const chance = new Chance(`${seed}`);
    const cast = [t.a, t.b, t.npc, ...t.extras(4)];
    const anyone = () => chance.pick(cast);
    const anyDuel = () => chance.pick(allDuels(t.view))?.id;
    const moves = [
      () => ({ type: 'duel.start', duelists: [anyone(), anyone()], stakes, alongside: true }),
      () => ({ type: 'duel.start', duelists: [anyone(), anyone()], stakes, alongside: true }),
      () => ({ type: 'duel.concede', characterId: anyone() }),
      () => ({ type: 'duel.cancel', duelId: anyDuel() }),
      () => ({ type: 'roll.make', characterId: anyone(), stat }),
      () => ({ type: 'duel.feature', duelId: anyDuel() }),
      () => ({ type: 'action.undo' }),
      () => ({ type: 'action.undo', duelId: anyDuel() }),
    ];
    for (let step = 0; step < 80; step++) {
      const decision = t.judge(t.gm, chance.pick(moves)());
      if (!decision.ok) continue;
      for (const { type } of t.commit(decision)) seen.add(type);
      const [replay, where] = [replayed(t), `seed ${seed}, step ${step}`];
      const running = (view) =>
        runningDuels(view)
          .sort((a, b) => a.seq - b.seq)
          .map(score);
      expect(running(replay), where).toEqual(running(t.view));
      // An undo from the middle can bring back a finished duel that a later start has cleared from the replay.
      const isCleared =
        t.duel?.phase === 'over' &&
        !duelById(replay, t.duel.id) &&
        t.log.some(({ event }) => event.type === 'duel.undone');
      if (isCleared) break;
      expect(replay.duel && score(replay.duel), where).toEqual(t.duel && score(t.duel));
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['duel.undone', 'action.undone', 'duel.featured']));
});
