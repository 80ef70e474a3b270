import type { Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import type { TableEvent } from '../../events';
import { beatOfRoll, noBeat, type Beat } from '../../play/rolls/beat';
import type { View } from '../../view';

/** What the stage shows outside a duel. It is folded from public events alone, so every viewer has the same. */
export interface Stage {
  beat: Beat;
  /** How the latest conflict came out, until the next roll outside a duel. */
  outcome: TableEvent | null;
  /** The latest event that moved the story on, after which a finished duel leaves the stage. */
  movedOn: number;
  /** Play has begun in this episode. */
  underWay: boolean;
}

export const emptyStage: Stage = { beat: noBeat, outcome: null, movedOn: 0, underWay: false };

function moveOn({ stage }: View, { seq }: { seq: number }): void {
  stage.movedOn = seq;
}

function clear({ stage }: View): void {
  if (stage.beat.roll) stage.beat = { ...noBeat };
  stage.outcome = null;
}

export const stageEditors: Editors = {
  'roll.made'(view, roll) {
    const inScene = roll.purpose === 'free' || roll.purpose === 'conflict';
    return [
      ...beatOfRoll(view, roll),
      [['stage'], { underWay: true, ...(inScene && { outcome: null, movedOn: roll.seq }) }],
    ];
  },
};

export const stageReducers: Reducers = {
  'conflict.opened'(view, event) {
    moveOn(view, event);
    clear(view);
  },
  'conflict.settled'({ stage }, event) {
    stage.outcome = unmarked(event);
  },
  'duel.proposed': moveOn,
  'duel.started'(view) {
    clear(view);
    view.stage.underWay = true;
  },
  'duel.ended': clear,
  'scene.pictured': moveOn,
  'handout.revealed'(view, event) {
    if (event.handout.shownTo === 'all') moveOn(view, event);
  },
  'scene.ended'(view, { seq }) {
    view.stage = { ...emptyStage, movedOn: seq, underWay: true };
  },
  'episode.ended'({ stage }) {
    stage.underWay = false;
  },
};
