import { z } from 'zod';
import { command } from '../../engine/command';
import { id, yes } from '../../engine/fields';
import { flag } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { isDialogue } from '../../table/chat/lines';
import { mustBeSeated } from '../../table/seats/commands';
import { guideSteps, type GuideStep } from './evolve';
import { guideStep } from './queries';

const step = z.enum(guideSteps);

export const cueEvents = {
  'cue.given': { seatId: id },
  'cue.passed': { by: id },
  'cue.muted': { by: id, muted: z.boolean() },
  /** `step` is the one that comes now. With `told`, `by` narrated the one before, and without it they skipped it. */
  'guide.moved': { step, by: id, told: yes },
};

function finishStep(tx: Transaction, finished: GuideStep, told: boolean): void {
  const next = guideSteps[guideSteps.indexOf(finished) + 1] ?? 'done';
  tx.emit({ type: 'guide.moved', step: next, by: tx.seatId, ...flag('told', told) });
}

/** T14: a line of the Narrator's sets the scene, complicates it or closes it, whoever was asked. */
export function keepGuide(tx: Transaction): void {
  const last = tx.entries.at(-1)?.event;
  if (last?.type !== 'chat.sent' || !last.narrator || !isDialogue(last)) return;
  const atHand = guideStep(tx.before);
  if (atHand === 'scene' || atHand === 'complication' || atHand === 'closing') finishStep(tx, atHand, true);
}

/** None of these is a game action, so an undo leaves them standing. */
export const cueCommands = {
  'cue.give': command({
    gm: true,
    fields: cueEvents['cue.given'],
    run(tx, { seatId }) {
      mustBeSeated(tx, seatId);
      tx.emit({ type: 'cue.given', seatId });
    },
  }),

  'cue.pass': command({ fields: {}, run: (tx) => tx.emit({ type: 'cue.passed', by: tx.seatId }) }),

  'cue.mute': command({
    fields: { muted: z.boolean() },
    run: (tx, { muted }) => tx.emit({ type: 'cue.muted', by: tx.seatId, muted }),
  }),

  /** The step is named, so that two people who skip at once skip only one. */
  'guide.skip': command({
    fields: { step },
    run(tx, command) {
      if (guideStep(tx.view) !== command.step) refuse('not_found');
      finishStep(tx, command.step, false);
    },
  }),
};
