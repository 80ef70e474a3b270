/** T11: the moments of a duel for which an NPC may have lines. */
export const lineMoments = ['opening', 'move', 'success', 'failure', 'win', 'lose'] as const;

export type LineMoment = (typeof lineMoments)[number];
export type Lines = Partial<Record<LineMoment, string[]>>;

export const MOST_LINES = 50;

export function hasLines(lines: Lines | undefined): lines is Lines {
  return lineMoments.some((moment) => lines?.[moment]?.length);
}

/** The names that fill a line's blanks. `who` is only in what the practice room's Narrator says. */
export type Blanks = Partial<Record<'card' | 'foe' | 'who', string>>;

const BLANK = /\{(?:card|foe|who)\}/g;

/** A blank that has no name to fill it stays as it is. */
export function filledLine(line: string, names: Blanks): string {
  return line.replace(BLANK, (blank) => names[blank.slice(1, -1) as keyof Blanks] ?? blank);
}

export function canFill(line: string, names: Blanks): boolean {
  return (line.match(BLANK) ?? []).every((blank) => filledLine(blank, names) !== blank);
}

/** Whether a text is this line, with any names in its blanks. */
export function isLine(text: string, line: string): boolean {
  const [first = '', ...between] = line.split(BLANK);
  const last = between.pop();
  if (last === undefined) return text === line;
  let reached = first.length;
  for (const part of between) {
    reached = text.indexOf(part, reached);
    if (reached < 0) return false;
    reached += part.length;
  }
  return text.startsWith(first) && text.slice(reached).endsWith(last);
}

/** One of the lines that have not been said and whose blanks can be filled. The same `take` gives the same one. */
export function freshLine(lines: string[], said: string[], names: Blanks, take: number): string | undefined {
  const fresh = lines.filter((line) => canFill(line, names) && !said.some((text) => isLine(text, line)));
  const line = fresh[take % fresh.length];
  return line && filledLine(line, names);
}

/** A take that differs between duels, and between the characters in one. */
export function firstTake(...ids: string[]): number {
  return ids.reduce((sum, id) => sum + (parseInt(id.slice(-4), 16) || 0), 0);
}
