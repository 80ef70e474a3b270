import { type Command, cueOf, duelOf, hostOf, rollOptions, type View } from '@plot-armor/referee';
import type { Bot } from './bot';

/** Turns on the house rule for cheers, and then cheers, passes a cue on or skips a step of the guide. */
export function sidelineMove({ view, you, chance }: Bot): Command | undefined {
  if (you === hostOf(view) && !view.settings.cheersHelp)
    return { type: 'settings.change', settings: { cheersHelp: true }, forNewDuels: true };
  const seats = Object.keys(view.seats);
  if (you === view.gm) return chance.maybe(3, { type: 'cue.give', seatId: chance.pick(seats)! });
  const cue = cueOf(view, seats);
  if (cue?.seatId === you && chance.percent(10))
    return cue.from === 'guide' ? { type: 'guide.skip', step: cue.step } : { type: 'cue.pass' };
  const cheers = Object.values(view.characters)
    .filter(({ seatId }) => seatId === you)
    .flatMap(({ id: characterId }) =>
      rollOptions(view, characterId).flatMap(({ cheer, stats }): Command[] =>
        cheer ? [{ type: 'roll.make', characterId, stat: stats[0]!, cheer }] : [],
      ),
    );
  return chance.maybe(12, chance.pick(cheers));
}

/** Whether a command was a cheer that is now kept. */
export function isKeptCheer(command: Command, view: View): boolean {
  if (command.type !== 'roll.make' || !command.cheer) return false;
  return (duelOf(view, command.cheer)?.keptCheers ?? []).some(
    ({ characterId }) => characterId === command.characterId,
  );
}
