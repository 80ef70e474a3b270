import {
  inOrder,
  type Character,
  type Plan,
  type Poll,
  type Prepared,
  type Staging,
  type View,
} from '@plot-armor/referee';
import { newPlan as newConflict, type ConflictPlan } from '$lib/play/conflicts/plan';
import { newPlan as newDuel, type DuelPlan } from '$lib/play/duel/plan';
import { newPlan as newTournament, type TournamentPlan } from '$lib/play/tournament/plan';

export type ScenePlan = Omit<Extract<Plan, { kind: 'scene' }>, 'kind'>;

export type PollWords = Pick<Poll, 'question' | 'options'>;

export const blankPoll = (): PollWords => ({ question: '', options: ['', ''] });

/** Leaves out the blank options at the end. Any other keeps its place, so that a refusal names the right field. */
export function pollToSend({ question, options }: PollWords): PollWords {
  return {
    question,
    options: options.slice(0, Math.max(2, options.findLastIndex((each) => each.trim()) + 1)),
  };
}

/** Conflicts and contests share a form. */
export type FormKind = Exclude<Plan['kind'], 'contest'>;

const FORM_OF: Record<Plan['kind'], FormKind> = {
  scene: 'scene',
  duel: 'duel',
  conflict: 'conflict',
  contest: 'conflict',
  tournament: 'tournament',
  handout: 'handout',
  poll: 'poll',
};

/** What can be added to the run sheet, in the menu's order. */
export const formKinds = [...new Set(Object.values(FORM_OF))];

/** An item as its form holds it. Only the part that `kind` names counts, and a blank character is an open place. */
export interface ItemForm {
  kind: FormKind;
  label: string;
  notes: string;
  /** A group or a tournament takes in more at Go. */
  open: boolean;
  scene: ScenePlan;
  duel: DuelPlan;
  conflict: ConflictPlan;
  tournament: TournamentPlan;
  handoutId: string;
  poll: PollWords;
  /** A scene has these among its own fields. */
  staging: Staging;
}

/** Who can be put in a plan: hidden NPCs too. */
export function castable(view: View): Character[] {
  return inOrder(view.characters).filter(({ retired, dead }) => !retired && !dead);
}

export function blankForm(view: View, kind: FormKind): ItemForm {
  return {
    kind,
    label: '',
    notes: '',
    open: false,
    scene: { title: '', picture: null, present: [], narration: '' },
    duel: newDuel(),
    conflict: newConflict(view),
    tournament: newTournament(),
    handoutId: '',
    poll: blankPoll(),
    staging: {},
  };
}

/** Characters that are gone are left out, so that saving mends the item. */
export function formOf(view: View, { plan, label, notes }: Prepared): ItemForm {
  const form = {
    ...blankForm(view, FORM_OF[plan.kind]),
    label,
    notes,
    open: 'open' in plan && Boolean(plan.open),
  };
  const known = (ids: (string | null)[]): string[] =>
    ids.flatMap((id) => (id && view.characters[id]?.id) ?? []);
  form.staging = {
    backdrop: plan.backdrop,
    picture: plan.picture,
    present: plan.present && known(plan.present),
  };
  switch (plan.kind) {
    case 'scene': {
      const { kind, ...scene } = plan;
      return { ...form, scene: { ...form.scene, ...scene, present: known(plan.present) } };
    }
    case 'duel': {
      const [[challenger = '', ...left] = [], [defender = '', ...right] = []] = plan.sides.map((ids, side) =>
        plan.openSides?.[side] ? ['', ...known(ids)] : known(ids),
      );
      const { track = null, autopilot = false, music } = plan;
      const sides = { challenger, defender, partners: [left, right] as DuelPlan['partners'] };
      return { ...form, duel: { ...form.duel, ...plan.stakes, ...sides, track, autopilot, music } };
    }
    case 'conflict': {
      const [characterId = ''] = known([plan.characterId]);
      return { ...form, conflict: { ...form.conflict, ...plan.stakes, stat: plan.stat, characterId } };
    }
    case 'contest': {
      const [rivalId = '', characterId = ''] = plan.characters.map((id) => known([id])[0] ?? '').toReversed();
      const who = plan.contest === 'group' ? { group: known(plan.characters) } : { characterId, rivalId };
      const terms = { ...plan.stakes, stat: plan.stat, kind: plan.contest };
      return { ...form, conflict: { ...form.conflict, ...terms, ...who } };
    }
    case 'tournament': {
      const { title, format, shuffle = false } = plan;
      return { ...form, tournament: { title, format, shuffle, entrants: known(plan.entrants) } };
    }
    case 'handout':
      return { ...form, handoutId: plan.handoutId };
    case 'poll':
      return { ...form, poll: { question: plan.question, options: plan.options } };
  }
}

function conflictPlan(
  { kind, characterId, rivalId, group, win, lose, sealed, stat }: ConflictPlan,
  open: boolean,
): Plan {
  const stakes = { win, lose, sealed };
  if (kind === 'single') return { kind: 'conflict', characterId: characterId || null, stakes, stat };
  if (kind === 'group') return { kind: 'contest', contest: kind, characters: group, open, stakes, stat };
  // Whoever steps up comes first, so a named first one moves to second place, and their stakes with them.
  const traded = characterId && !rivalId ? { win: lose, lose: win, sealed } : stakes;
  const characters = [characterId, rivalId].filter(Boolean);
  return { kind: 'contest', contest: kind, characters, stakes: traded, stat };
}

export function planOf(form: ItemForm): Plan {
  const plan = planWithoutStaging(form);
  return plan.kind === 'scene' ? plan : { ...plan, ...form.staging };
}

function planWithoutStaging(form: ItemForm): Plan {
  const { kind, open } = form;
  switch (kind) {
    case 'scene':
      return { kind, ...form.scene };
    case 'duel': {
      const { challenger, defender, partners, win, lose, sealed, track, autopilot, music } = form.duel;
      const openSides: [boolean, boolean] = [
        !challenger && partners[0].length > 0,
        !defender && partners[1].length > 0,
      ];
      return {
        kind,
        sides: [[challenger, ...partners[0]].filter(Boolean), [defender, ...partners[1]].filter(Boolean)],
        ...(openSides.includes(true) && { openSides }),
        stakes: { win, lose, sealed },
        track: track ?? undefined,
        autopilot,
        music,
      };
    }
    case 'conflict':
      return conflictPlan(form.conflict, open);
    case 'tournament':
      return { kind, ...form.tournament, open };
    case 'handout':
      return { kind, handoutId: form.handoutId };
    case 'poll':
      return { kind, ...pollToSend(form.poll) };
  }
}

/** Where a refusal names a field of the form, whose stakes may have been traded. */
export function faultPath({ kind, conflict }: ItemForm, path: string): string {
  const traded =
    kind === 'conflict' && conflict.kind === 'opposed' && conflict.characterId && !conflict.rivalId;
  const other: Record<string, string> = { 'stakes.win': 'stakes.lose', 'stakes.lose': 'stakes.win' };
  return `plan.${(traded && other[path]) || path}`;
}
