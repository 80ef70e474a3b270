import { baseLocale, isLocale, overwriteGetLocale, type Locale } from '@plot-armor/messages';
import { recall, remember } from './storage';

const linked = new URLSearchParams(location.search).get('lang');
// The server matches `?lang=` and the browser's languages to ours, and writes its choice into the page.
const wishes = [linked || recall<string>('language'), document.documentElement.lang];

class Language {
  current = $state<Locale>(wishes.find(isLocale) ?? baseLocale);

  choose(locale: Locale): void {
    this.current = locale;
    remember('language', locale);
  }
}

export const language = new Language();

// Every message reads this rune, so whatever shows one redraws when the language changes.
overwriteGetLocale(() => language.current);
