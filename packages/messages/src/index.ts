export { m } from '../generated/messages.js';
export { baseLocale, getLocale, isLocale, locales, overwriteGetLocale } from '../generated/runtime.js';
export type { Locale } from '../generated/runtime.js';
