export { m } from '../generated/messages.js';
export { baseLocale, getLocale, isLocale, locales, overwriteGetLocale } from '../generated/runtime.js';
export type { Locale } from '../generated/runtime.js';
export * from './dice-check';
export { listText } from './list';
export { logLine } from './log/line';
export type { LogLine, Tone } from './log/writer';
export { faultText, refusalText } from './refusals';
export * from './terms';
