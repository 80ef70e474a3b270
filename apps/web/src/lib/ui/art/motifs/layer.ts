export type Paint = 'shade' | 'dark' | 'main' | 'second' | 'pale' | 'blush' | 'glow' | 'line' | 'ink';

/** One path on a 100 × 100 canvas. `mirror` draws it a second time, flipped left to right. */
export interface Layer {
  paint: Paint;
  d: string;
  mirror?: boolean;
}

export const one = (paint: Paint, d: string): Layer => ({ paint, d });
export const pair = (paint: Paint, d: string): Layer => ({ paint, d, mirror: true });
