import type { Doubt } from './rows';

/** No name is this long, and the patterns for names are slow on lines that are. */
export const LONGEST_LINE = 300;

const DASH = /^(?<name>.+?)(?:\s+(?:-+|[–－])\s+|\s*[—―]+\s*)(?<text>.+)$/u;
const COLON = /^(?<name>.+?)(?::\s+|\s*：\s*|:(?=\p{sc=Han}))(?<text>.+)$/u;
const BRACKETS = /^(?<name>.+?)\s*[(（](?<text>.+)[)）]$/u;
const SENTENCE = /^\p{Ll}|(\S\s+\S.*){3}|\p{sc=Han}{5}|[.。]$/u;
/** What may be the code of a set: "(ABC)", "[ABC] 31" or "ABC-031". */
const CODE = /^(?<name>.+?)\s+(?<text>[([][A-Z][A-Z\d:-]+[)\]](?:\s+\S*\d\S*)?|[A-Z]{2,4}\d?-[A-Z]*\d{3})$/u;
const LEADING_CODE = /^(?<text>\[[A-Z][A-Z\d:#-]+\])\s*(?<name>.+)$/u;
/** A count left inside a name, or the commas of a list. */
const SEVERAL =
  /[\s\p{sc=Han}][x×ｘ]\s?\p{Nd}|[\s,;，；/]\p{Nd}+\s?(?:[x×ｘ][\s\p{sc=Han}]|[張张枚])|[,;]\s+\d+\s|\s\d[,;]\s|、|[,，]\D.*[,，]\D/u;

const EMPHASIS = /(\*{2,3}|__|`)(\S(?:.*?\S)??)\1|(?<![^\s(])([*_])([^\s*_](?:.*?\S)??)\3(?![^\s,:)])/gu;
const LINK = /\[\[(.+?)\]\]|\[([^\]]+)\]\(https?:[^)]*\)/g;

/** Without the emphasis and the links of Markdown, which a list copied from a chat or from notes has. */
export function plainText(text: string): string {
  if (text.length > LONGEST_LINE) return text;
  return text
    .replace(/(?<=\*\*|__|`)(?=x\d+$)/, ' ')
    .replace(LINK, '$1$2')
    .replace(EMPHASIS, '$2$4');
}

/** "Owl - flies at night" as a name and a text. Names hold colons and brackets more often than dashes. */
export function splitText(line: string): { name: string; text: string } | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  return [DASH, COLON, BRACKETS, CODE, LEADING_CODE]
    .flatMap((form) => {
      const { name, text } = form.exec(line)?.groups ?? {};
      return name && text && ([DASH, CODE, LEADING_CODE].includes(form) || SENTENCE.test(text))
        ? [{ name, text }]
        : [];
    })
    .sort((a, b) => a.name.length - b.name.length)[0];
}

/** What to ask about a typed name that may hold more than a name. */
export function nameDoubt(name: string): Doubt | undefined {
  const split = splitText(name);
  if (SEVERAL.test(split?.name ?? name.slice(0, LONGEST_LINE))) return { about: 'several' };
  return split && { about: 'text', ...split };
}
