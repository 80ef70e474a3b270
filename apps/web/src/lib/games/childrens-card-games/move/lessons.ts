import { m, statName } from '@plot-armor/messages';
import { answeringIn, mayRollFinal, mustDeclare } from '@plot-armor/referee';
import type { LessonContext } from '$lib/room/game';

type Values = Record<'name' | 'foe' | 'cardGames' | 'bullshit' | 'friendship', string> &
  Record<'number' | 'track', number>;
type Lesson = (values: Values) => string;

function pick({ view, duel, self, played }: LessonContext): Lesson {
  if (self.pending)
    return (
      [m.practice_cards_failed, m.practice_cards_failed_again][self.pending.rerolls] ??
      m.practice_cards_failed_last
    );
  if (duel.phase === 'opening')
    return self.id in duel.opening ? m.practice_cards_wait : m.practice_cards_opening;
  if (duel.turn !== self.id)
    return answeringIn(view, duel).includes(self.id) ? m.practice_cards_answer : m.practice_cards_wait;
  if (mayRollFinal(duel, self.id)) return m.practice_cards_final;
  if (duel.declared) return m.practice_cards_declared;
  if (mustDeclare(view, self.id)) return m.practice_cards_declare;
  const extras = [
    m.practice_cards_play,
    m.practice_cards_trap,
    m.practice_cards_specialty,
    m.practice_cards_mystery,
  ];
  return played === 0 ? m.practice_cards_turn : extras[(played - 1) % extras.length]!;
}

export function lesson(moment: LessonContext): string {
  const { view, duel, self, foe } = moment;
  return pick(moment)({
    name: self.name,
    foe: foe.name,
    number: self.sheet.number,
    track: duel.track,
    cardGames: statName('cardGames', view.settings),
    bullshit: statName('bullshit', view.settings),
    friendship: statName('friendship', view.settings),
  });
}
