// The next evening's date, in a form's field and in a calendar file.
import { save } from '$lib/table/files/save';

const MINUTE_MS = 60_000;
/** How long an evening is taken to last. */
const EVENING_MS = 180 * MINUTE_MS;

/** The date, unless that evening is over. */
export function upcoming(startsAt: number | null | undefined): number | null {
  return startsAt && startsAt + EVENING_MS > Date.now() ? startsAt : null;
}

/** A moment as a `datetime-local` field holds it, which is in this browser's zone. */
export function fieldValue(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

export interface Evening {
  roomId: string;
  title: string;
  startsAt: number;
}

/** The link in it has no key, so a shared calendar gives no seat away. */
export async function calendarText({ roomId, title, startsAt }: Evening): Promise<string> {
  const { default: calendar } = await import('ical-generator');
  const event = {
    id: `${roomId}-${startsAt}`,
    summary: title,
    start: new Date(startsAt),
    end: new Date(startsAt + EVENING_MS),
    url: `${location.origin}/r/${roomId}`,
  };
  return calendar({ prodId: '//Plot Armor//Plot Armor//EN', events: [event] }).toString();
}

export async function saveCalendar(evening: Evening): Promise<void> {
  save(new Blob([await calendarText(evening)], { type: 'text/calendar' }), evening.title, 'ics');
}
