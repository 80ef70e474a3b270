// Finds emblems by meaning. Each line under emblem-words/ is an emblem's name, and then the words that suggest it in any
// language. A hyphen joins the words of a phrase, and the emblem's own name counts as one.
import { seededBy } from './seed';
import creatures from './emblem-words/creatures.txt?raw';
import ideas from './emblem-words/ideas.txt?raw';
import things from './emblem-words/things.txt?raw';

interface Meaning {
  emblem: string;
  /** A higher rank wins over a lower one, wherever the two stand in a name. */
  rank: number;
}

const NO_EMBLEM = '-';
const SIGILS = 121;
const LONGEST_PHRASE = 5;
/** An English name is about what stands before the first of these, as in "Sword of the Moon". */
const LINKS = new Set('of in from with on at for to under without'.split(' '));
const PLURALS = [
  [/s$/, ''],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ies$/, 'y'],
] as const;

/** Chinese has no spaces, so each of its characters is a token. */
function tokensOf(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return plain.match(/\p{sc=Han}|[a-z\d]+/gu) ?? [];
}

const phraseOf = (text: string): string => tokensOf(text).join('-');

/** Keyed by phrase. Of two lines with the same word, the one in the higher rank has it. */
export const meanings = new Map<string, Meaning>(
  [ideas, things, creatures].flatMap((file, rank) =>
    file
      .split('\n')
      .filter((line) => line && !line.startsWith('#'))
      .map((line) => line.split(' '))
      .flatMap((words) => words.map((word) => [phraseOf(word), { emblem: words[0]!, rank }] as const)),
  ),
);

function meaningOf(phrase: string): Meaning | undefined {
  const forms = [phrase, ...PLURALS.map(([ending, singular]) => phrase.replace(ending, singular))];
  return forms.map((form) => meanings.get(form)).find(Boolean);
}

/** Takes the longest phrase at each place, so that a hot dog is no dog. */
function meaningsIn(tokens: string[]): Meaning[] {
  for (let length = Math.min(LONGEST_PHRASE, tokens.length); length > 0; length--) {
    const meaning = meaningOf(tokens.slice(0, length).join('-'));
    if (meaning) return [meaning, ...meaningsIn(tokens.slice(length))];
  }
  return tokens.length > 0 ? meaningsIn(tokens.slice(1)) : [];
}

/** The emblems of a name's words, best first. In both languages, a name is about its last noun. */
function emblemsIn(name: string): string[] {
  const tokens = tokensOf(name);
  const link = tokens.findIndex((token, index) => index > 0 && LINKS.has(token));
  const parts = link < 0 ? [tokens] : [tokens.slice(0, link), tokens.slice(link)];
  return parts
    .flatMap((part) => meaningsIn(part).reverse())
    .sort((a, b) => b.rank - a.rank)
    .map(({ emblem }) => emblem)
    .filter((emblem) => emblem !== NO_EMBLEM);
}

/** One of the set's abstract drawings, always the same for a name. */
function sigilOf(name: string): string {
  const number = Math.floor(seededBy(name)(1, SIGILS + 1));
  return `abstract-${String(number).padStart(3, '0')}`;
}

export function suggestEmblem(name: string): string {
  return emblemsIn(name)[0] ?? sigilOf(name);
}

/**
 * The emblems for a search, best first: those that it means, those among `all` that are named like them, and those
 * with a word that begins like it. An empty search finds the whole vocabulary.
 */
export function searchEmblems(query: string, all: readonly string[]): string[] {
  const phrase = phraseOf(query);
  const meant = emblemsIn(query);
  // The set's names are English, so a Chinese search reaches them through the English words of what it means.
  const englishWords = meant.flatMap((emblem) =>
    [...meanings].filter(([word, each]) => each.emblem === emblem && /^[a-z]+$/.test(word)).slice(0, 2),
  );
  const related = englishWords.flatMap(([word]) => all.filter((name) => name.split('-').includes(word)));
  const begins = (words: string): boolean => `-${words}`.includes(`-${phrase}`);
  const worded = [...meanings].filter(([word]) => begins(word)).map(([, { emblem }]) => emblem);
  const found = new Set([...meant, ...related, ...(phrase ? all.filter(begins) : []), ...worded]);
  found.delete(NO_EMBLEM);
  return phrase || !query.trim() ? [...found] : [];
}

/** What to call an emblem: its first Chinese word for a reader of Chinese, or else its own name. */
export function labelOf(emblem: string, locale: string): string {
  const [word] =
    [...meanings].find(([word, each]) => each.emblem === emblem && /\p{sc=Han}/u.test(word)) ?? [];
  return word && locale.startsWith('zh') ? word.replaceAll('-', '') : emblem.replaceAll('-', ' ');
}
