import type { Character, Look } from '@plot-armor/referee';
import { moods } from './moods';

/** What draws a character: a picture or, with none, their look or that of their name. */
export interface Face {
  name: string;
  src?: string | null;
  look?: Look;
  expression?: string;
}

type Pictured = Pick<Character, 'name' | 'portrait' | 'look' | 'expressions'>;

/** A character's own picture with that label, else its portrait. `pictures` is a room or a stage. */
export function faceOf(
  { name, portrait, look, expressions }: Pictured,
  pictures: { picture(pictureId: string | null): string | null },
  expression?: string,
): Face {
  const own = expressions?.find(({ label }) => label.toLowerCase() === expression?.toLowerCase());
  return { name, src: pictures.picture(own?.picture ?? portrait), look, expression };
}

/** The labels that change a character's face. */
export function expressionsOf({ portrait, expressions = [] }: Pictured): string[] {
  return [...new Set([...expressions.map(({ label }) => label), ...(portrait ? [] : moods)])];
}
