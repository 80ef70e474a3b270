import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { optional } from '../../engine/records';
import type { TableEvent } from '../../events';
import type { Contest } from '../../play/contests/evolve';
import { allDuels, editDuel } from '../../play/duel/queries';
import { noBeat, showRoll, type Beat } from '../../play/rolls/beat';
import { isForDuel } from '../../play/rolls/terms';
import { isDialogue } from '../../table/chat/lines';

/** Something said in public, by a character or, with none, by the Narrator. */
export interface Dialogue {
  seq: number;
  characterId: string | null;
  text: string;
  expression?: string;
}

/** How a conflict or a contest came out, or a character's death. */
export interface Outcome {
  event: TableEvent;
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

function moveOn(edit: Edit, { seq }: { seq: number }): void {
  edit.at('stage').put('movedOn', seq);
}

function clear(edit: Edit): void {
  if (edit.view.stage.beat.roll) edit.at('stage').put('beat', noBeat);
  edit.at('stage').put('outcome', null);
}

function setUp(edit: Edit, event: { seq: number }): void {
  moveOn(edit, event);
  clear(edit);
}

function showBracket(edit: Edit, { seq }: { seq: number }): void {
  edit.at('stage').set({ movedOn: seq, bracketAt: seq });
}

export const stageReducers: Reducers = {
  'roll.made'(edit, roll) {
    showRoll(edit, roll);
    edit.at('stage').put('underWay', true);
    if (!isForDuel(roll.purpose)) edit.at('stage').set({ outcome: null, movedOn: roll.seq });
  },
  'chat.sent'(edit, event, { stage }) {
    if (!isDialogue(event)) return;
    const { seq, as = null, text, expression } = event;
    const said: Dialogue = { seq, characterId: as, text, ...optional('expression', expression) };
    edit.at('stage').put('lines', [...stage.lines, said].slice(-LINES_KEPT));
  },
  'character.placed'(edit, { seq, characterId, present }, { stage }) {
    if (present) edit.at('stage', 'cast').put(characterId, stage.cast[characterId] ?? seq);
    else edit.at('stage', 'cast').remove(characterId);
  },
  'character.entered'(edit, event) {
    edit.at('stage', 'cast').put(event.character.id, event.seq);
    moveOn(edit, event);
  },
  'character.retired': (edit, { characterId }) => edit.at('stage', 'cast').remove(characterId),
  'chat.hidden'(edit, { of, staged }, { stage }) {
    // The lines before it go too. An export leaves a hidden line out, and its import must show the same stage.
    if (staged ?? stage.lines.some(({ seq }) => seq === of))
      edit.at('stage').set({ lines: stage.lines.filter(({ seq }) => seq > of) });
  },
  'words.hidden'(edit, { of }) {
    const beats = allDuels(edit.view).map((duel) => editDuel(edit, duel).at('beat'));
    for (const beat of [edit.at('stage', 'beat'), ...beats])
      if (beat.value?.words?.seq === of) beat.set({ words: null });
    const shown = edit.at('stage', 'outcome').at('event');
    if (shown.value?.seq === of && 'narration' in shown.value) shown.set({ narration: '' });
  },
  'conflict.opened': setUp,
  'contest.opened': setUp,
  'conflict.settled': (edit, event) => edit.at('stage').put('outcome', { event: unmarked(event) }),
  'contest.settled'(edit, event, { contests }) {
    const { rolls = {}, results = {} } = contests[event.contestId] ?? {};
    edit.at('stage').put('outcome', { event: unmarked(event), rolls, results });
  },
  'duel.proposed': moveOn,
  'duel.started'(edit, { duelId }) {
    if (edit.view.duel?.id === duelId) clear(edit);
    edit.at('stage').put('underWay', true);
  },
  'tournament.opened': showBracket,
  'match.decided'(edit, event) {
    if (event.ending === 'award') showBracket(edit, event);
  },
  'tournament.ended': (edit, { seq }) => edit.at('stage').put('bracketAt', seq),
  'stage.shown': (edit, event) => (event.showing === 'tournament' ? showBracket : setUp)(edit, event),
  'scene.pictured': moveOn,
  'handout.revealed'(edit, event) {
    if (event.handout.shownTo === 'all') moveOn(edit, event);
  },
  'scene.ended': (edit, { seq }) => edit.put('stage', { ...emptyStage, movedOn: seq, underWay: true }),
  'episode.ended': (edit) => edit.at('stage').put('underWay', false),
};
