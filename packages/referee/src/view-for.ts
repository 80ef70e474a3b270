import { controls, mayRead, isGm, isSeated, type Viewer } from './engine/audience';
import { only } from './engine/records';
import type { Entry, EventType } from './events';
import { sliceOfGames } from './games/rules';
import type { GameSlice } from './games/rulesets';
import type { State } from './state';
import { handoutAudience } from './table/handouts/evolve';
import type { View } from './view';

/** The table as a viewer may see it. Every part is listed, so a new one stays on the server until it is added here. */
export function viewFor({ view, seq }: State, viewer: Viewer): View {
  const gm = isGm(view, viewer.seatId);
  const seated = isSeated(view, viewer.seatId);
  const characters = only(view.characters, (character) => gm || !character.hidden);
  return {
    room: view.room,
    settings: view.settings,
    gm: view.gm,
    host: view.host,
    seats: view.seats,
    time: view.time,
    soundtrack: view.soundtrack,
    characters,
    conflicts: view.conflicts,
    proposals: view.proposals,
    challenge: view.challenge,
    requests: seated ? view.requests : {},
    contests: view.contests,
    duel: view.duel,
    sideDuels: view.sideDuels,
    tournament: view.tournament,
    ladder: view.ladder,
    autopilot: view.autopilot,
    handouts: only(view.handouts, (handout) => mayRead(view, viewer, handoutAudience(handout), seq)),
    poll: view.poll,
    curtain: view.curtain,
    xCard: seated && view.xCard,
    boundaries: seated ? view.boundaries : {},
    sealed: gm ? view.sealed : {},
    notes: gm ? view.notes : '',
    characterNotes: gm ? view.characterNotes : {},
    characterLines: gm ? view.characterLines : {},
    runSheet: gm ? view.runSheet : {},
    suggestions: only(view.suggestions, ({ by }) => mayRead(view, viewer, { seats: [by] }, seq)),
    library: only(view.library, ({ by }) => mayRead(view, viewer, by ? { seats: [by] } : 'gm', seq)),
    suggestedCards: only(view.suggestedCards, (card) => controls(view, viewer.seatId, card.characterId)),
    stage: view.stage,
    cues: view.cues,
    pins: view.pins,
    credits: view.credits,
    nextEvening: view.nextEvening,
    seatNotes: only(view.seatNotes, (notes) => mayRead(view, viewer, { whisper: [notes.seatId] }, notes.seq)),
    ...(sliceOfGames((game) =>
      game.visible(view, { characters, controls: (id) => controls(view, viewer.seatId, id) }),
    ) as GameSlice<'view'>),
  };
}

const undoTypes = new Set<EventType>(['action.undone', 'duel.undone']);
const rightsTypes = new Set<EventType>([
  'character.assigned',
  'key.replaced',
  'seat.promoted',
  'seat.relinked',
  'seat.removed',
]);

/** Who reads an old line can depend on its character's owner, and on whether that character is hidden. */
function isSameCast({ characters: before }: View, { characters: after }: View): boolean {
  return Object.keys({ ...before, ...after }).every(
    (id) => before[id]?.hidden === after[id]?.hidden && before[id]?.seatId === after[id]?.seatId,
  );
}

/**
 * The least that brings a client from one view to the next. It can fold most events. An undo needs a patch, and a
 * change of rights a new snapshot, because that also changes what may be read of the log.
 */
export function wayToTell(entries: Entry[], before: View, after: View): 'events' | 'patch' | 'snapshot' {
  const has = (types: Set<EventType>): boolean => entries.some(({ event }) => types.has(event.type));
  if (has(rightsTypes)) return 'snapshot';
  if (!has(undoTypes)) return 'events';
  return isSameCast(before, after) ? 'patch' : 'snapshot';
}
