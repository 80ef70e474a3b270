import { overwriteGetLocale, type Locale } from '@plot-armor/messages';
import { recall, remember } from './storage';
import { matchLocale } from './match-language';

const linked = /[?&]lang=([\w-]+)/.exec(location.search)?.[1];

class Language {
  current = $state<Locale>(matchLocale([linked, recall<string>('language'), ...navigator.languages]));

  choose(locale: Locale): void {
    this.current = locale;
    remember('language', locale);
  }
}

export const language = new Language();

// Every message reads this rune, so whatever shows one redraws when the language changes.
overwriteGetLocale(() => language.current);
