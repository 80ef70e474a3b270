/** The expressions that every look has. */
export const moods = ['happy', 'angry', 'shocked', 'sad'] as const;
export type Mood = (typeof moods)[number];

export function moodOf(expression: string | undefined): Mood | undefined {
  return moods.find((mood) => mood === expression);
}
