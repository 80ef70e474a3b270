import { m } from '@plot-armor/messages';
import type { Swing } from '@plot-armor/referee';
import { percents } from '$lib/ui/percent';

/** The moment of a duel at which a swing came. */
export function swingMoment({ turn, midTurn }: Swing): string {
  if (midTurn && turn > 0) return m.history_during_turn({ turn });
  if (turn < 0) return m.show_chance_start();
  return turn === 0 ? m.show_chance_opening() : m.show_chance_turn({ turn });
}

/** A swing, told of the side that gained by it. `names` are the challenger's and the defender's. */
export function swingText(before: Swing, after: Swing, names: string[]): string {
  const side = after.chance > before.chance ? 0 : 1;
  return m.show_chance_turning_text({
    when: swingMoment(after),
    name: names[side] ?? '',
    from: percents(before.chance)[side],
    to: percents(after.chance)[side],
  });
}
