import { duelist } from './motifs/duelist';
import type { Layer } from './motifs/layer';
import type { Mood } from './moods';
import { pick, seededBy } from './seed';
import { star } from './shapes';

const motifs = { duelist };
export type Motif = keyof typeof motifs;

/** A main colour, one that sets it off, and the hue of their shadows. */
const palettes: readonly [Palette, ...Palette[]] = [
  ['#ff4d5e', '#ffd84d', 15],
  ['#ff9440', '#fff0b8', 30],
  ['#ffd84d', '#ff5c8a', 350],
  ['#3ddc97', '#f4ff9e', 175],
  ['#2fd3e6', '#ffffff', 225],
  ['#4d8dff', '#9ff3ff', 262],
  ['#8f6bff', '#ffd84d', 290],
  ['#d965ff', '#7ff5e0', 310],
  ['#ff7ac2', '#ffffff', 345],
  ['#dfe6ff', '#5aa9ff', 275],
  ['#b9c2d9', '#ff4d5e', 10],
  ['#3b3470', '#ff5cd6', 320],
];
type Palette = readonly [main: string, second: string, hue: number];

export function drawEmblem(name: string, motif: Motif, mood?: Mood): { palette: Palette; layers: Layer[] } {
  const random = seededBy(motif + name);
  return { palette: pick(random, palettes), layers: motifs[motif](random, mood) };
}

export const rays = star(14, 90, 12);
