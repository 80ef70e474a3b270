import { allDifferent, type Ensure } from '../../engine/checker';
import type { View } from '../../view';
import { armoredByRole } from './rules';
import { wantsTitle } from './title';

export function checkShadows(view: View, ensure: Ensure): void {
  const { protagonist, claims, characters } = view;
  ensure(
    protagonist ? protagonist in characters : Object.keys(claims).length === 0,
    'protagonist',
    'missing',
  );
  for (const id of Object.keys(claims)) {
    ensure(id in characters, `claims.${id}`, 'missing');
    ensure(id !== protagonist, `claims.${id}`, 'duplicate');
  }
  for (const character of Object.values(characters)) {
    const { id, plotArmor, earnedArmor } = character;
    ensure(
      wantsTitle(character) === (id === protagonist || id in claims),
      `characters.${id}.sheet.role`,
      'impossible',
    );
    ensure(
      plotArmor === (earnedArmor || armoredByRole(view, character)),
      `characters.${id}.plotArmor`,
      'impossible',
    );
  }
  const plots = Object.values(view.plots);
  ensure(allDifferent(plots.map(({ by }) => by)), 'plots', 'duplicate');
  for (const { id, by, answers } of plots)
    for (const seatId of [by, ...Object.values(answers).map((answer) => answer.by)])
      ensure(seatId in view.seats, `plots.${id}`, 'missing');
}
