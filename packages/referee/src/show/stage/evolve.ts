import type { Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { optional } from '../../engine/records';
import type { PlainEvent } from '../../events';
import type { Contest } from '../../play/contests/evolve';
import { allDuels } from '../../play/duel/queries';
import { beatOfRoll, noBeat, type Beat } from '../../play/rolls/beat';
import { isForDuel } from '../../play/rolls/terms';
import { isDialogue } from '../../table/chat/lines';
import type { View } from '../../view';

/** Something said in public, by a character or, with none, by the Narrator. */
export interface Dialogue {
  seq: number;
  characterId: string | null;
  text: string;
  expression?: string;
}

/** How a conflict or a contest came out, or a character's death. */
export interface Outcome {
  event: PlainEvent;
  /** A contest's dice and results, by character. */
  rolls?: Contest['rolls'];
  results?: Contest['results'];
}

/** What the stage shows outside a duel. It is folded from public events alone, so every viewer has the same. */
export interface Stage {
  /** Who stands in the scene, with the `seq` at which each stepped on. */
  cast: Record<string, number>;
  /** The scene's last few lines, oldest first. */
  lines: Dialogue[];
  beat: Beat;
  /** It stays until the next roll outside a duel. */
  outcome: Outcome | null;
  /** The latest event that moved the story on, after which a finished duel leaves the stage. */
  movedOn: number;
  /** The latest event that called for the tournament's bracket. */
  bracketAt: number;
  /** Play has begun in this episode. */
  underWay: boolean;
}

export const LINES_KEPT = 3;

export const emptyStage: Stage = {
  cast: {},
  lines: [],
  beat: noBeat,
  outcome: null,
  movedOn: 0,
  bracketAt: 0,
  underWay: false,
};

function moveOn({ stage }: View, { seq }: { seq: number }): void {
  stage.movedOn = seq;
}

function clear({ stage }: View): void {
  if (stage.beat.roll) stage.beat = { ...noBeat };
  stage.outcome = null;
}

function setUp(view: View, event: { seq: number }): void {
  moveOn(view, event);
  clear(view);
}

function showBracket(view: View, event: { seq: number }): void {
  moveOn(view, event);
  view.stage.bracketAt = event.seq;
}

function showOutcome({ stage }: View, event: PlainEvent): void {
  stage.outcome = { event: unmarked(event) };
}

export const stageEditors: Editors = {
  'roll.made': (view, roll) => [
    ...beatOfRoll(view, roll),
    [['stage'], { underWay: true, ...(!isForDuel(roll.purpose) && { outcome: null, movedOn: roll.seq }) }],
  ],
  'chat.sent'({ stage }, event) {
    if (!isDialogue(event)) return [];
    const { seq, as = null, text, expression } = event;
    const said: Dialogue = { seq, characterId: as, text, ...optional('expression', expression) };
    return [[['stage'], { lines: [...stage.lines, said].slice(-LINES_KEPT) }]];
  },
  'contest.settled'({ contests }, event) {
    const { rolls = {}, results = {} } = contests[event.contestId] ?? {};
    return [[['stage'], { outcome: { event: unmarked(event), rolls, results } }]];
  },
};

export const stageReducers: Reducers = {
  'character.placed'({ stage }, { seq, characterId, present }) {
    if (present) stage.cast[characterId] ??= seq;
    else delete stage.cast[characterId];
  },
  'character.entered'(view, event) {
    view.stage.cast[event.character.id] = event.seq;
    moveOn(view, event);
  },
  'character.retired'({ stage }, { characterId }) {
    delete stage.cast[characterId];
  },
  'chat.hidden'({ stage }, { of, staged }) {
    // The lines before it go too. An export leaves a hidden line out, and its import must show the same stage.
    if (staged ?? stage.lines.some(({ seq }) => seq === of))
      stage.lines = stage.lines.filter(({ seq }) => seq > of);
  },
  'words.hidden'(view, { of }) {
    for (const { beat } of [view.stage, ...allDuels(view)]) if (beat.words?.seq === of) beat.words = null;
    const event = view.stage.outcome?.event;
    if (event?.seq === of && 'narration' in event) event.narration = '';
  },
  'conflict.opened': setUp,
  'contest.opened': setUp,
  'conflict.settled': showOutcome,
  'duel.proposed': moveOn,
  'duel.started'(view, { duelId }) {
    if (view.duel?.id === duelId) clear(view);
    view.stage.underWay = true;
  },
  'tournament.opened': showBracket,
  'match.decided'(view, event) {
    if (event.ending === 'award') showBracket(view, event);
  },
  'tournament.ended'({ stage }, { seq }) {
    stage.bracketAt = seq;
  },
  'stage.shown': (view, event) => (event.showing === 'tournament' ? showBracket : setUp)(view, event),
  'scene.pictured': moveOn,
  'handout.revealed'(view, event) {
    if (event.handout.shownTo === 'all') moveOn(view, event);
  },
  'scene.ended'(view, { seq }) {
    view.stage = { ...emptyStage, cast: {}, movedOn: seq, underWay: true };
  },
  'episode.ended'({ stage }) {
    stage.underWay = false;
  },
};
