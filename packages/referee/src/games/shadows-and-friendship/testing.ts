import { hasTurn } from '../../play/duel/queries';
import { rollDraft, startDraft } from '../../testing/duel-drafts';
import type { Drafts, GameDrafts, Picker } from '../../testing/picker';
import { sampleShadowsSheet } from '../../testing/sheets';
import { PROTAGONIST, questions, roles, type Role } from './terms';

function role(pick: Picker): Role {
  return pick.percent(40) ? PROTAGONIST : pick.pick(roles);
}

const drafts = {
  'duel.start'(pick) {
    const { protagonist, claims } = pick.view;
    const claimant = pick.maybe(40, pick.pick(Object.keys(claims)));
    return {
      ...startDraft(pick),
      ...(protagonist &&
        claimant && { duelists: [claimant, protagonist], partners: undefined, matchId: undefined }),
    };
  },
  'character.create'(pick) {
    const hidden = pick.maybe(25, true);
    return {
      by: hidden ? undefined : pick.seat(),
      hidden,
      sheet: sampleShadowsSheet({ name: pick.text(), number: pick.int(2, 5), role: role(pick) }),
      portrait: pick.picture(),
      look: pick.look(),
      bio: pick.maybe(30, pick.text()),
      lines: pick.lines(),
    };
  },
  'character.edit': (pick) => ({
    ...pick.as(pick.duel?.title ? pick.duelist() : pick.id(pick.view.characters)),
    look: pick.look(),
    bio: pick.maybe(30, pick.text()),
    lines: pick.lines(),
    sheet: pick.pick([
      { role: role(pick) },
      { role: role(pick), name: pick.text() },
      { outfit: pick.text() },
    ]),
  }),
  'character.correct': (pick) => ({ characterId: pick.character(), plotArmor: pick.percent(50) }),
  'roll.make'(pick) {
    const roll = rollDraft(pick);
    return {
      ...roll,
      card: pick.maybe(pick.duel && hasTurn(pick.duel, roll.characterId) ? 30 : 1, pick.text()),
      emblem: pick.emblem(),
    };
  },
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

export const shadowsDrafts: GameDrafts = { drafts };
