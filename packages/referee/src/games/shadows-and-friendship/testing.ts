import { PROTAGONIST, questions, roles, type Role } from './terms';
import { rollDraft } from '../../testing/duel-drafts';
import type { Drafts, Picker } from '../../testing/picker';
import { sampleShadowsSheet } from '../../testing/sheets';

function role(pick: Picker): Role {
  return pick.percent(40) ? PROTAGONIST : pick.pick(roles);
}

export const shadowsDrafts = {
  'character.create'(pick) {
    const hidden = pick.maybe(25, true);
    return {
      by: hidden ? undefined : pick.seat(),
      hidden,
      sheet: sampleShadowsSheet({ name: pick.text(), number: pick.int(2, 5), role: role(pick) }),
      portrait: pick.picture(),
    };
  },
  'character.edit': (pick) => ({
    ...pick.as(pick.id(pick.view.characters)),
    sheet: pick.pick([
      { role: role(pick) },
      { role: role(pick), name: pick.text() },
      { outfit: pick.text() },
    ]),
  }),
  'character.correct': (pick) => ({ characterId: pick.character(), plotArmor: pick.percent(50) }),
  'roll.make': rollDraft,
  'claim.award': (pick) => ({
    characterId: pick.character(({ id }) => id in pick.view.claims),
    upheld: pick.maybe(50, false),
  }),
  'plot.draw': (pick) => ({
    by: pick.seat(),
    choose: pick.maybe<[number, number]>(40, [pick.int(1, 6), pick.int(1, 6)]),
  }),
  'plot.answer': (pick) => ({
    by: pick.seat(),
    plotId: pick.id(pick.view.plots),
    question: pick.pick(questions),
    text: pick.text(),
  }),
  'subjects.change': (pick) => ({
    lists: [0, 1].map(() => Array.from({ length: 6 }, () => pick.maybe(50, pick.text()) ?? null)),
  }),
} satisfies Partial<Drafts>;
