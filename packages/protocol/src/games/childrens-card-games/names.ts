import type { Doubt } from './rows';

/** No name is this long, and the patterns for names are slow on lines that are. */
export const LONGEST_LINE = 300;

const DASH = /^(?<name>.+?)(?:\s+(?:-+|[–－])\s+|\s*[—―]+\s*)(?<text>.+)$/u;
const COLON = /^(?<name>.+?)(?::\s+|\s*：\s*|:(?=\p{sc=Han}))(?<text>.+)$/u;
const BRACKETS = /^(?<name>.+?)\s*[(（](?<text>.+)[)）]$/u;
const SENTENCE = /^\p{Ll}|(\S\s+\S.*){3}|\p{sc=Han}{5}|[.。]$/u;
/** A count left inside a name, or the commas of a list. */
const SEVERAL =
  /[\s\p{sc=Han}][x×ｘ]\s?\p{Nd}|[\s,;，；/]\p{Nd}+\s?(?:[x×ｘ][\s\p{sc=Han}]|[張张枚])|[,;]\s+\d+\s|\s\d[,;]\s|、|[,，]\D.*[,，]\D/u;

/** "Owl - flies at night" as a name and a text. Names hold colons and brackets more often than dashes. */
export function splitText(line: string): { name: string; text: string } | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  return [DASH, COLON, BRACKETS]
    .flatMap((form) => {
      const { name, text } = form.exec(line)?.groups ?? {};
      return name && text && (form === DASH || SENTENCE.test(text)) ? [{ name, text }] : [];
    })
    .sort((a, b) => a.name.length - b.name.length)[0];
}

/** What to ask about a typed name that may hold more than a name. */
export function nameDoubt(name: string): Doubt | undefined {
  const split = splitText(name);
  if (SEVERAL.test(split?.name ?? name.slice(0, LONGEST_LINE))) return { about: 'several' };
  return split && { about: 'text', ...split };
}
