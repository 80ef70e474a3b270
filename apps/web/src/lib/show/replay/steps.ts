import { logLineOf } from '@plot-armor/messages';
import {
  movesDuel,
  evolve,
  runningDuel,
  widthOf,
  wordsOf,
  type EventType,
  type TableEvent,
  type ReplayLog,
  type View,
  type Work,
} from '@plot-armor/referee';
import type { Game, ReplayActs } from '$lib/room/game';

/** One thing that somebody did, with all that followed from it. */
export interface Step {
  events: TableEvent[];
  /** The table after it. */
  view: View;
  /** The duel that it moves. */
  duelId?: string;
}

/** They change the stage, though they have no line in the log. */
const seen: EventType[] = ['scene.pictured', 'character.placed', 'stage.shown'];

/** A command's events share their time. Two commands can too, so a second act also starts a step. */
function continues(events: TableEvent[], next: TableEvent, own: ReplayActs | undefined): boolean {
  const acts = ['roll.made', 'chat.sent', ...(own?.acts ?? [])];
  const acted = events.some(({ type }) => acts.includes(type));
  const opens = acts.includes(next.type) || own?.leadIns.includes(next.type);
  return events.at(-1)?.at === next.at && !(acted && opens);
}

function* commandsOf(events: TableEvent[], own: ReplayActs | undefined): Generator<TableEvent[]> {
  let command: TableEvent[] = [];
  for (const event of events) {
    if (command.length > 0 && !continues(command, event, own)) {
      yield command;
      command = [];
    }
    command.push(event);
  }
  if (command.length > 0) yield command;
}

function duelMoved(events: TableEvent[], before: View): string | undefined {
  for (const event of events) if (event.type === 'duel.started') return event.duelId;
  if (events.some(({ type }) => type === 'scene.ended')) return undefined;
  const named = events.find(({ inDuel }) => inDuel)?.inDuel;
  const main = runningDuel(before);
  return named ?? (main && events.some((event) => movesDuel(event, main)) ? main.id : undefined);
}

function isWorthWatching({ events, view, duelId }: Step, { log }: Game): boolean {
  return events.some((event) => {
    const line = logLineOf(log, event, view);
    return seen.includes(event.type) || (line && !line.minor && (line.tone !== 'note' || duelId));
  });
}

/** Cuts a replay into steps. Bookkeeping joins the step before it, or at the start the one after. */
export function* cutting({ start, events }: ReplayLog, game: Game): Work<Step[]> {
  const steps: Step[] = [];
  let view = start;
  let opening = true;
  for (const command of commandsOf(events, game.replay)) {
    const step = { events: command, duelId: duelMoved(command, view), view: command.reduce(evolve, view) };
    view = step.view;
    const worth = isWorthWatching(step, game);
    const last = steps.at(-1);
    if (!last || (worth && !opening)) steps.push(step);
    else {
      last.events.push(...command);
      last.view = view;
      if (opening) last.duelId = step.duelId;
    }
    opening &&= !worth;
    yield;
  }
  return steps.length > 0 ? steps : [{ events: [], view }];
}

/** The least that a step stays up at normal speed. It is enough for words that only the log shows. */
export function beatMs({ events }: Step): number {
  const words = events.map((event) => (event.type === 'chat.sent' ? event.text : wordsOf(event)));
  return 1500 + Math.min(3500, widthOf(words.join('')) * 30);
}
