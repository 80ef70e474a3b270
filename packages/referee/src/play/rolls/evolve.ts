import { optional } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';

export const rollReducers: Reducers = {
  'roll.made'(view, event) {
    const character = view.characters[event.characterId];
    if (!character) return;
    const { purpose, stat, cheer, box } = event;
    character.rolled = true;
    character.mayDie = false;
    if (box) character.rerolls = character.rerolls.filter((unspent) => unspent !== box);
    character.pending = event.pending
      ? {
          purpose,
          stat,
          ...optional('cheer', cheer),
          specialty: event.specialty ?? false,
          rerolls: event.reroll ?? 0,
          die: event.dice[0] ?? 1,
        }
      : null;
    if (purpose === 'cheer' && !event.reroll) view.duel?.cheered.push(character.id);
  },
};
