/** Both sides' whole percentages. They add up to 100, and only a finished duel shows 0 or 100. */
export function percents(chance: number): [string, string] {
  const whole =
    chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  return [`${whole}%`, `${100 - whole}%`];
}
