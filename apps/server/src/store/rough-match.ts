// Two quick tests of a row's JSON, which every row passes that holds some lower-case words. A search parses only
// the rows that pass both.

function asInJson(words: string): string {
  return JSON.stringify(words).slice(1, -1);
}

/**
 * For SQL's LIKE. The database lowers only A to Z, so any character stands in for the other letters that have a
 * capital, and for an apostrophe, which may be a curly one.
 */
export function roughPattern(words: string): string {
  const escaped = asInJson(words).replace(/[\\%_]/g, '\\$&');
  return `%${escaped.replace(/'|(?![a-z])\p{Changes_When_Uppercased}/gu, '_')}%`;
}

/** This one knows every alphabet's capitals, and passes over the names of fields, such as `event`. */
export function roughRegExp(words: string): RegExp {
  const escaped = asInJson(words).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`${escaped.replaceAll("'", "['’]")}(?!\\w*":)`, 'i');
}
