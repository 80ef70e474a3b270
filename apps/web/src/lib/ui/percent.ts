/** Only what is impossible or certain shows 0 or 100. The margin allows for a sum of fractions. */
function whole(chance: number): number {
  const rounded = Math.round(chance * 100);
  return chance < 1e-12 || chance > 1 - 1e-12 ? rounded : Math.min(99, Math.max(1, rounded));
}

export const percent = (chance: number): string => `${whole(chance)}%`;

/** Both sides' percentages, which add up to 100. */
export const percents = (chance: number): [string, string] => [percent(chance), `${100 - whole(chance)}%`];
