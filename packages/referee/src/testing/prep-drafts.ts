import { contestKinds } from '../play/contests/evolve';
import { openPlacesOf, type Plan } from '../play/prep/queries';
import { tournamentFormats } from '../play/tournament/queries';
import { backdrops } from '../table/time/backdrops';
import type { Drafts, Picker } from './picker';

function anyPlan(pick: Picker): Plan {
  const anyone = (): string => pick.id(pick.view.characters, ({ retired, dead }) => !retired && !dead);
  const some = (most: number): string[] => [...new Set(Array.from({ length: pick.int(0, most) }, anyone))];
  const stakes = { ...pick.stakes(), sealed: pick.percent(30) };
  const plans: { [Kind in Plan['kind']]: Extract<Plan, { kind: Kind }> } = {
    scene: {
      kind: 'scene',
      title: pick.text(),
      picture: pick.picture(),
      music: pick.music(),
      present: some(3),
      narration: pick.text(),
    },
    duel: {
      kind: 'duel',
      sides: [some(1), some(2)],
      stakes,
      autopilot: pick.percent(30),
      music: pick.music(),
    },
    conflict: { kind: 'conflict', characterId: some(1)[0] ?? null, stakes, stat: null },
    contest: { kind: 'contest', contest: pick.pick(contestKinds), characters: some(2), stakes, stat: null },
    tournament: {
      kind: 'tournament',
      title: pick.text(),
      format: pick.pick(tournamentFormats),
      entrants: some(4),
    },
    handout: { kind: 'handout', handoutId: pick.id(pick.view.handouts) },
    poll: { kind: 'poll', question: pick.text(), options: [pick.text(), pick.text()] },
  };
  if (plans.duel.autopilot) plans.duel.openSides = [true, false];
  const staging = pick.maybe(40, { backdrop: pick.pick(backdrops), present: some(2) });
  return { ...pick.pick<Plan>(Object.values(plans))!, ...staging };
}

function anySuggestion(pick: Picker): { suggestionId: string; by?: string } {
  const suggestionId = pick.id(pick.view.suggestions);
  return { suggestionId, by: pick.view.suggestions[suggestionId]?.by };
}

/** Commands of the GM's preparation. */
export const prepDrafts = {
  'prep.add': (pick) => ({ plan: anyPlan(pick), notes: pick.text(), place: pick.maybe(30, pick.int(0, 9)) }),
  'prep.edit': (pick) => ({
    itemId: pick.id(pick.view.runSheet),
    label: pick.text(),
    plan: pick.maybe(30, anyPlan(pick)),
    done: false,
  }),
  'prep.move': (pick) => ({ itemId: pick.id(pick.view.runSheet), place: pick.int(0, 9) }),
  'prep.remove': (pick) => ({ itemId: pick.id(pick.view.runSheet) }),
  'prep.go'(pick) {
    const itemId = pick.id(pick.view.runSheet, ({ done }) => !done);
    const plan = pick.view.runSheet[itemId]?.plan;
    return { itemId, stepUp: plan ? openPlacesOf(plan).map(({ min }) => pick.several(min)) : [] };
  },
  'picture.keep': (pick) => ({ picture: pick.picture() ?? 'picture-0'.padEnd(24, '0'), name: pick.text() }),
  'character.note': (pick) => ({ characterId: pick.id(pick.view.characters), text: pick.text() }),
  'npc.suggest': (pick) => ({
    by: pick.seat(),
    sheet: { ...pick.pick(Object.values(pick.view.characters).filter(({ hidden }) => !hidden))?.sheet },
    look: pick.look(),
    note: pick.text(),
  }),
  'suggestion.accept': (pick) => ({
    suggestionId: anySuggestion(pick).suggestionId,
    hidden: pick.percent(50),
  }),
  'suggestion.drop': anySuggestion,
} satisfies Partial<Drafts>;
