import { m, statName } from '@plot-armor/messages';
import { mayRollFinal } from '@plot-armor/referee';
import type { LessonContext } from '$lib/room/game';

type Values = Record<'name' | 'foe' | 'shadows' | 'friendship', string> & Record<'number' | 'track', number>;
type Lesson = (values: Values) => string;

function pick({ duel, self, played, successes }: LessonContext): Lesson {
  if (duel.phase === 'opening')
    return self.id in duel.opening ? m.practice_shadows_villain : m.practice_shadows_opening;
  if (duel.turn !== self.id)
    return [m.practice_shadows_none, m.practice_shadows_one][successes ?? 2] ?? m.practice_shadows_more;
  if (mayRollFinal(duel, self.id)) return m.practice_shadows_final;
  if (self.earnedArmor) return m.practice_shadows_armor;
  return played % 2 === 0 ? m.practice_shadows_turn : m.practice_shadows_villain;
}

export function lesson(moment: LessonContext): string {
  const { view, duel, self, foe } = moment;
  return pick(moment)({
    name: self.name,
    foe: foe.name,
    number: self.sheet.number,
    track: duel.track,
    shadows: statName('shadows', view.settings),
    friendship: statName('friendship', view.settings),
  });
}
