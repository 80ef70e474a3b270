import { isSeated } from '../../engine/audience';
import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { inOrder, optional } from '../../engine/records';
import { activeOf, awaited, duelIn, duelOf } from '../../play/duel/queries';
import { isDialogue } from '../../table/chat/lines';
import type { View } from '../../view';

/** T14: what a table with no GM is asked for in each scene, in order. At `done` it is asked for nothing. */
export const guideSteps = ['scene', 'complication', 'duel', 'closing', 'end', 'done'] as const;
export type GuideStep = (typeof guideSteps)[number];

/** T13: a result that somebody on the sidelines may comment on. */
export interface Remark {
  kind: 'card' | 'success' | 'failure';
  seq: number;
  /** Who rolled. */
  characterId: string;
  /** The name of a card that was played face up. */
  card?: string;
  /** The duel that it is about, and the turn during which it is on offer. */
  during?: { duelId: string; turn: number };
  /** The seats that may be asked, the longest silent first. */
  seats: string[];
}

/** Who has had a part lately, and who is asked for words. It is folded from public events alone. */
export interface Cues {
  /** By seat, the `seq` of its last line on the stage, of its last roll and of its last cue. */
  spoke: Record<string, number>;
  rolled: Record<string, number>;
  asked: Record<string, number>;
  /** The seats that have turned cues off. */
  muted: Record<string, true>;
  remark: Remark | null;
  /** The player who may say one line as the Narrator. */
  handed: { seq: number; seatId: string } | null;
  /** When a line of the stage was last hidden. No undo brings back the cues from before that. */
  forgottenAt: number;
  step: GuideStep;
  /** How many scenes have ended, by which the next one passes to another player. */
  scenes: number;
}

export const noCues: Cues = {
  spoke: {},
  rolled: {},
  asked: {},
  muted: {},
  remark: null,
  handed: null,
  forgottenAt: 0,
  step: 'scene',
  scenes: 0,
};

/** The seats that have a character in the cast, but for the GM's, in the order that they sat down. */
export function playerSeats(view: View): string[] {
  const cast = Object.values(view.characters).filter(({ hidden, retired }) => !hidden && !retired);
  return inOrder(view.seats)
    .map(({ id }) => id)
    .filter((id) => id !== view.gm && isSeated(view, id) && cast.some(({ seatId }) => seatId === id));
}

/** The `seq` at which a seat last spoke on the stage or rolled, or 0. */
export function lastInSpotlight({ cues }: View, seatId: string): number {
  return Math.max(cues.spoke[seatId] ?? 0, cues.rolled[seatId] ?? 0);
}

/** A cue counts as a turn even where it goes unanswered, so that one absent-minded player does not get them all. */
function offerRemark(edit: Edit, remark: Omit<Remark, 'seats'>, isBusy: (id: string) => boolean): void {
  const { view } = edit;
  const busy = Object.values(view.characters).flatMap(({ id, seatId }) => (isBusy(id) ? seatId : []));
  const lastTurn = (id: string): number => Math.max(lastInSpotlight(view, id), view.cues.asked[id] ?? 0);
  const seats = playerSeats(view)
    .filter((id) => !busy.includes(id) && !view.cues.muted[id])
    .sort((a, b) => lastTurn(a) - lastTurn(b));
  edit.at('cues').put('remark', seats[0] ? { ...remark, seats } : null);
  if (seats[0]) edit.at('cues', 'asked').put(seats[0], remark.seq);
}

function keepSeats(edit: Edit, keep: (seats: string[]) => string[]): void {
  const { remark } = edit.view.cues;
  if (remark) edit.at('cues').put('remark', { ...remark, seats: keep(remark.seats) });
}

function complicate(edit: Edit): void {
  if (['scene', 'complication'].includes(edit.view.cues.step)) edit.at('cues').put('step', 'duel');
}

export const cueReducers: Reducers = {
  'chat.sent'(edit, event, { cues, gm }) {
    const { seq, by, narrator } = event;
    if (!isDialogue(event)) return;
    if (narrator && cues.handed?.seatId === by) edit.at('cues').put('handed', null);
    if (!by || by === gm) return;
    edit.at('cues', 'spoke').put(by, seq);
    // Those who have been silent for longer than the speaker keep the cue.
    if (cues.remark?.seats.includes(by)) keepSeats(edit, (seats) => seats.slice(0, seats.indexOf(by)));
  },
  'chat.hidden'(edit, { seq, staged }) {
    // An export leaves a hidden line out, so whatever followed from that line is forgotten here too.
    if (staged) edit.at('cues').set({ spoke: {}, asked: {}, remark: null, handed: null, forgottenAt: seq });
  },
  'roll.made'(edit, { seq, characterId, byGm }, { characters }) {
    const seatId = characters[characterId]?.seatId;
    if (seatId && !byGm) edit.at('cues', 'rolled').put(seatId, seq);
  },
  'duel.moved'(edit, event, before) {
    const [was, duel] = [duelIn(before, event), duelIn(edit.view, event)];
    if (!was?.turn || !duel || event.alongside) return;
    const characterId = activeOf(was, was.turn);
    const [had = 0, has = 0] = [was.boxes[was.turn], duel.boxes[was.turn]];
    const shown = was.beat.cardsTurn === was.turnNumber ? was.beat.cards : [];
    const card = shown.findLast(({ attacks }) => !attacks)?.name;
    const kind = has < had || has === 0 ? 'failure' : card ? 'card' : 'success';
    const during = { duelId: duel.id, turn: duel.turnNumber };
    const playing = [characterId, ...awaited(duel)];
    offerRemark(
      edit,
      { kind, seq: event.seq, characterId, ...optional('card', card), during },
      (id) => playing.includes(id) || (duelOf(edit.view, id) ?? duel) !== duel,
    );
  },
  'conflict.settled'(edit, { seq, characterId, won }) {
    if (won) return;
    const isBusy = (id: string): boolean => id === characterId || duelOf(edit.view, id) !== undefined;
    offerRemark(edit, { kind: 'failure', seq, characterId }, isBusy);
  },
  'cue.given': (edit, { seq, seatId }) => edit.at('cues').put('handed', { seq, seatId }),
  'cue.passed'(edit, { by }, { cues }) {
    if (cues.handed?.seatId === by) edit.at('cues').put('handed', null);
    keepSeats(edit, (seats) => seats.filter((id) => id !== by));
  },
  'cue.muted'(edit, { by, muted }) {
    if (muted) edit.at('cues', 'muted').put(by, true);
    else edit.at('cues', 'muted').remove(by);
  },
  'guide.moved': (edit, { step }) => edit.at('cues').put('step', step),
  'conflict.opened': complicate,
  'contest.opened': complicate,
  'scene.ended': (edit, _, { cues }) =>
    edit.at('cues').set({ remark: null, handed: null, step: 'scene', scenes: cues.scenes + 1 }),
};
