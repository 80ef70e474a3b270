import { locales } from '@plot-armor/messages';
import { readyMades } from '@plot-armor/messages/cast';
import { climbCommand, rungsFor } from '@plot-armor/messages/ladder';
import { rulesets } from '@plot-armor/referee';
import { autopilotMove, decide, entrySchema, inconsistencies } from '@plot-armor/referee/server';
import { TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { voiceOf } from '../autopilot/voice';

/** The server plays the rival, and the player does as an autopilot would. */
function playDuel(t, hero, voice): void {
  while (t.view.duel.phase !== 'over') {
    const rivals = autopilotMove(t.state, t.view.duel.id, voice);
    const asPilot = { ...t.state, view: { ...t.view, autopilot: { [hero]: true } } };
    if (!rivals)
      t.send(
        t.gm,
        autopilotMove(asPilot, t.view.duel.id, () => 'Go!'),
      );
    else
      t.commit(
        decide(t.state, {
          ...t.inputs,
          seatId: null,
          autopilot: true,
          command: { id: t.nextId(), ...rivals },
        }),
      );
  }
}

test.each(rulesets.flatMap((ruleset) => locales.map((locale) => [ruleset, locale] as const)))(
  'the ladder of %s can be finished in %s, and each rival has its own voice and stakes',
  (ruleset, locale) => {
    const t = new TestTable(ruleset, locale, false);
    t.send(t.gm, { type: 'settings.change', settings: { lifeFollows: true } });
    // Each language leaves out another of the cast, so that all of them are met.
    const { character } = readyMades(ruleset, locale)[locales.indexOf(locale)];
    const hero = t.make(t.gm, { type: 'character.create', ...character });
    const rungs = () => rungsFor(t.view, character.sheet.name, locale);
    for (let next; (next = rungs().find(({ beaten }) => !beaten));) {
      t.send(t.gm, climbCommand(hero, next));
      playDuel(t, hero, voiceOf(locale));
    }

    expect(rungs().map(({ isBoss }) => isBoss)).toEqual([false, false, false, false, false, true]);
    const events = t.log.map((entry) => entrySchema.parse(entry).event) as any[];
    const beaten = events.filter(({ type }) => type === 'ladder.won').map(({ characterId }) => characterId);
    expect(beaten.map((id) => t.view.characters[id].name)).toEqual(
      rungs().map((rung) => rung.character.sheet.name),
    );
    expect(inconsistencies(t.state)).toEqual([]);
    const openings = events.filter((e) => e.purpose === 'opening' && e.dice && e.characterId !== hero);
    const stakes = events.filter(({ type }) => type === 'duel.started').map((event) => event.stakes.win);
    for (const texts of [openings.map(({ narration }) => narration), stakes]) {
      expect(new Set(texts).size).toBe(6);
      for (const text of texts) expect(/\p{Script=Han}/u.test(text)).toBe(locale === 'zh-TW');
    }
  },
);
