import { evolve } from '../../reducers';
import type { EventOf, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import { belongsTo, duelChangingTypes } from '../../play/duel/tags';
import { runningDuels, sidesOf } from '../../play/duel/queries';
import { isForDuel } from '../../play/rolls/terms';
import { emptyView, type View } from '../../view';
import { finishedDuels } from './records';

/** A duel or an episode as it can be folded again. */
export interface ReplayLog {
  /** The table just before it. */
  start: View;
  /** Up to its end, or to the present while it runs. Nothing here was undone. */
  events: TableEvent[];
}

/** What a duel's replay needs from before it, because today's view no longer tells how things stood. */
export const backdropTypes: readonly EventType[] = [
  'settings.changed',
  ...Object.values(gameRules).flatMap((game) => game.backdropTypes ?? []),
];

/** What sets the scene behind a duel. A replay needs these only from the end of the scene before on. */
export const sceneryTypes: readonly EventType[] = [
  'scene.ended',
  'episode.ended',
  'story.ended',
  'scene.pictured',
  'music.played',
  'time.titled',
];

const setting = [...backdropTypes, ...sceneryTypes];

/** These events take back other lines. A replay leaves out both them and those lines. */
const retractions: readonly EventType[] = [
  'action.undone',
  'duel.undone',
  'chat.hidden',
  'words.hidden',
  'boundary.removed',
];

function stands(today: View, event: TableEvent): boolean {
  if (event.struck || retractions.includes(event.type)) return false;
  return event.type !== 'boundary.added' || event.boundaryId in today.boundaries;
}

/** As `belongsTo`, but a duelist who steps into the scene or edits a sheet has made no move. */
export const movesDuel: typeof belongsTo = (event, duel) =>
  belongsTo(event, duel) && (event.inDuel !== undefined || !event.type.startsWith('character.'));

/** The events of one duel, with what was said and done while it was the last duel to have moved. */
function eventsOfDuel(today: View, started: EventOf<'duel.started'>, log: TableEvent[]): TableEvent[] {
  const duel = { ...started, id: started.duelId, endedAt: null };
  const duelists = sidesOf(duel).flat();
  const spans = [
    ...runningDuels(today),
    ...finishedDuels(log).map((end) => ({ ...end, seq: end.startedAt, endedAt: end.seq })),
  ];
  const isDueling = (id: string, at: number): boolean =>
    spans.some(
      (each) => each.seq < at && at < (each.endedAt ?? Infinity) && sidesOf(each).flat().includes(id),
    );
  const events: TableEvent[] = [];
  let elsewhere = false;
  // Between an end and its undoing another duel may have been the only one, whose events do not name it.
  let undoneEnd: number | null = null;

  for (const event of log) {
    if ('seqs' in event && undoneEnd !== null && event.seqs.includes(undoneEnd)) undoneEnd = null;
    const ends = event.type === 'duel.ended' && event.duelId === duel.id;
    if (ends && event.struck) undoneEnd = event.seq;
    const isSetting = setting.includes(event.type);
    if (event.inDuel && event.inDuel !== duel.id && !isSetting) {
      elsewhere = true;
      continue;
    }
    const isOwn = movesDuel(event, duel) && undoneEnd === null;
    if (isOwn) elsewhere = false;
    const speaker = event.type === 'chat.sent' ? event.as : undefined;
    const isAround = !elsewhere && undoneEnd === null && !(speaker && isDueling(speaker, event.seq));
    const concerns = speaker
      ? duelists.includes(speaker)
      : event.type === 'stakes.revealed'
        ? event.of === duel.id
        : 'characterId' in event && duelists.includes(event.characterId ?? '');
    const { alongside, ...alone } = event;
    if (isOwn || isSetting || concerns || isAround) events.push(alone);
    if (ends && !event.struck) break;
  }
  return events;
}

/**
 * Cuts the duel that starts at `seq` out of a viewer's log, as if it had been the only one, or gives null where there
 * is none. Names and faces of bystanders come from today's view.
 */
export function duelReplayLog(today: View, all: TableEvent[], seq: number): ReplayLog | null {
  const started = all.find((event) => event.seq === seq);
  if (started?.type !== 'duel.started' || started.struck) return null;
  const teamed = all.find((event) => event.seq === seq + 1);
  const cast = [...started.cast, ...(teamed?.type === 'duel.teamed' ? teamed.cast : [])];
  const then = all
    .filter((event) => event.seq < seq && !event.struck && setting.includes(event.type))
    .reduce((view, event) => evolve(placed(view, event), event), emptyView);
  const { tvEdit, winChance } = today.settings;
  const during = all.filter((event) => event.seq >= seq);
  return {
    start: {
      ...then,
      room: today.room,
      gm: today.gm,
      host: today.host,
      seats: today.seats,
      settings: { ...then.settings, tvEdit, winChance },
      characters: { ...today.characters, ...Object.fromEntries(cast.map((one) => [one.id, one])) },
    },
    events: eventsOfDuel(today, started, during).filter((event) => stands(today, event)),
  };
}

/** A scene's end says where the story stood, so the ends before it need not be read. */
function placed(view: View, event: TableEvent): View {
  if (event.type !== 'scene.ended') return view;
  const { story, episode, scene } = view.time;
  const time = {
    story: { ...story, number: event.story },
    episode: { ...episode, number: event.episode },
    scene: { ...scene, number: event.scene },
  };
  return { ...view, time: { ...view.time, ...time } };
}

/** The duel that an event shows to have been on the main stage, where it shows one. */
function mainStageAt(view: View, event: TableEvent): string | undefined {
  if (event.type === 'action.undone' || event.type === 'duel.undone') return event.mainStage;
  if (event.struck || event.alongside || event.type === 'duel.started') return undefined;
  const isRoll = event.type === 'roll.made' && isForDuel(event.purpose);
  if (!isRoll && !duelChangingTypes.includes(event.type)) return undefined;
  // A stored event names no duel only while a single one runs, on the main stage.
  return event.inDuel ? (isRoll ? undefined : event.inDuel) : runningDuels(view)[0]?.id;
}

/** The events that stand. An undo is left out but may have changed the main stage, so that change is put in. */
function* withMainStages(start: View, log: TableEvent[]): Generator<TableEvent> {
  let view = start;
  for (const event of log) {
    const { seq, at } = event;
    const duelId = mainStageAt(view, event);
    const events: TableEvent[] = stands(start, event) ? [event] : [];
    if (duelId && duelId in view.sideDuels) events.unshift({ seq, at, type: 'duel.featured', duelId });
    view = events.reduce(evolve, view);
    yield* events;
  }
}

/** An episode's replay, from the view at its start and its part of the same viewer's log. */
export function episodeReplayLog(start: View, log: TableEvent[]): ReplayLog {
  const events = [...withMainStages(start, log)];
  // The ends that close it would clear the stage for the next.
  const ended = events.findIndex(({ type }) => type === 'episode.ended');
  const closing = events.findLastIndex(({ type }, index) => type === 'scene.ended' && index < ended);
  return { start, events: closing < 0 ? events : events.slice(0, closing) };
}
