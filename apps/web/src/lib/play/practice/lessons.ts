import { m, statName } from '@plot-armor/messages';
import {
  mayRollFinal,
  rivalOf,
  type Character,
  type Duel,
  type Ruleset,
  type TableEvent,
  type View,
} from '@plot-armor/referee';

interface Moment {
  duel: Duel;
  self: Character;
  foe: Character;
  /** How many turns the newcomer has finished in this duel. */
  played: number;
  /** The successes of their latest roll. */
  successes: number | undefined;
}

type Values = Record<'name' | 'foe' | 'cardGames' | 'bullshit' | 'shadows' | 'friendship', string> &
  Record<'number' | 'track', number>;
type Lesson = (values: Values) => string;

function cardGamesLesson({ duel, self, foe, played }: Moment): Lesson {
  if (self.pending)
    return (
      [m.practice_cards_failed, m.practice_cards_failed_again][self.pending.rerolls] ??
      m.practice_cards_failed_last
    );
  if (duel.phase === 'opening')
    return self.id in duel.opening ? m.practice_cards_wait : m.practice_cards_opening;
  const hides = ({ id }: Character): boolean =>
    duel.field.some((play) => play.characterId === id && !play.card);
  if (duel.turn !== self.id)
    return duel.declared?.answered === false && hides(self) ? m.practice_cards_answer : m.practice_cards_wait;
  if (mayRollFinal(duel, self.id)) return m.practice_cards_final;
  if (duel.declared) return m.practice_cards_declared;
  if (hides(foe)) return m.practice_cards_declare;
  const extras = [
    m.practice_cards_play,
    m.practice_cards_trap,
    m.practice_cards_specialty,
    m.practice_cards_mystery,
  ];
  return played === 0 ? m.practice_cards_turn : extras[(played - 1) % extras.length]!;
}

function shadowsLesson({ duel, self, played, successes }: Moment): Lesson {
  if (duel.phase === 'opening')
    return self.id in duel.opening ? m.practice_shadows_villain : m.practice_shadows_opening;
  if (duel.turn !== self.id)
    return [m.practice_shadows_none, m.practice_shadows_one][successes ?? 2] ?? m.practice_shadows_more;
  if (mayRollFinal(duel, self.id)) return m.practice_shadows_final;
  if (self.earnedArmor) return m.practice_shadows_armor;
  return played % 2 === 0 ? m.practice_shadows_turn : m.practice_shadows_villain;
}

const lessons: Record<Ruleset, (moment: Moment) => Lesson> = {
  'childrens-card-games': cardGamesLesson,
  'shadows-and-friendship': shadowsLesson,
};

/** The rule that a duelist meets at this point of a running duel. */
export function hintFor(view: View, duel: Duel, self: Character, recent: TableEvent[]): string {
  const foe = view.characters[rivalOf(duel, self.id)] ?? self;
  const successes = recent
    .filter((event) => event.type === 'roll.made')
    .findLast(({ characterId }) => characterId === self.id)?.successes;
  const played = Math.floor((duel.turnNumber - 1) / 2);
  return lessons[view.room.ruleset]({ duel, self, foe, played, successes })({
    name: self.name,
    foe: foe.name,
    number: self.sheet.number,
    track: duel.track,
    cardGames: statName('cardGames', view.settings),
    bullshit: statName('bullshit', view.settings),
    shadows: statName('shadows', view.settings),
    friendship: statName('friendship', view.settings),
  });
}
