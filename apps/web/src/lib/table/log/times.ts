import { getLocale } from '@plot-armor/messages';

const STYLES = {
  time: { timeStyle: 'short' },
  day: { dateStyle: 'full' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formats: Record<string, Intl.DateTimeFormat> = {};

/** In the reader's zone, and as their country writes the page's language. */
export function written(style: keyof typeof STYLES, at: number): string {
  const language = getLocale();
  const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
  return (formats[`${locale} ${style}`] ??= new Intl.DateTimeFormat(locale, STYLES[style])).format(at);
}

const dayOf = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

/** The numbers of the lines that begin a day. A log that is all today's has none. */
export function dayStarts<Line extends { seq: number; at: number }>(
  events: Line[],
  isLine: (event: Line) => boolean,
): number[] {
  let day = dayOf(Date.now());
  return events.flatMap((event) => {
    if (dayOf(event.at) === day || !isLine(event)) return [];
    day = dayOf(event.at);
    return event.seq;
  });
}
