import { logLine } from '@plot-armor/messages';
import { evolve, plainEvent, type PlainEvent, type Reel, type View } from '@plot-armor/referee';
import type { ReplayActs } from '$lib/room/game';

/** One thing that somebody did, with all that followed from it. */
export interface Step {
  events: PlainEvent[];
  /** The table after it. */
  view: View;
}

/** A command's events share their time. Two commands can too, so a second act also starts a step. */
function continues(events: PlainEvent[], next: PlainEvent, own: ReplayActs | undefined): boolean {
  const acts = ['roll.made', 'chat.sent', ...(own?.acts ?? [])];
  const acted = events.some(({ type }) => acts.includes(type));
  const opens = acts.includes(next.type) || own?.leadIns.includes(next.type);
  return events.at(-1)?.at === next.at && !(acted && opens);
}

/** Cuts a reel into steps. What has no line in the log joins the step before it. */
export function stepsOf({ start, events }: Reel, own?: ReplayActs): Step[] {
  const steps: Step[] = [];
  let view = start;
  let command: PlainEvent[] = [];
  let told = false;
  for (const event of events.map(plainEvent)) {
    view = evolve(view, event);
    if (!continues(command, event, own)) [command, told] = [[], false];
    command.push(event);
    const opens: boolean = !told && logLine(event, view) !== null;
    if (opens || steps.length === 0) steps.push({ events: [], view });
    told ||= opens;
    const step = steps.at(-1)!;
    step.events.push(event);
    step.view = view;
  }
  return steps;
}

/** How long a step stays up at normal speed: a beat, and time to read its words. */
export function readingMs({ events }: Step): number {
  const words = events.map(
    (event) => ('narration' in event && event.narration) || (event.type === 'chat.sent' && event.text) || '',
  );
  return 1500 + Math.min(3500, words.join('').length * 30);
}
