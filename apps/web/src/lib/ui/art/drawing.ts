// A drawing is a plain list of paths, so that it can be shown as SVG or painted on a canvas with `Path2D`.

type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** A path that is filled or, when it has a `width`, stroked with round ends. */
export interface Shape {
  d: string;
  /** `#rrggbb` or `#rrggbbaa`. */
  color: string;
  width?: number;
  matrix?: Matrix;
}

/** Shapes from back to front, nested as was handy. `false` is a piece that is left out. */
export type Art = Shape | false | undefined | Art[];

export const INK = '#1a1433';
export const WHITE = '#ffffff';
export const GOLD = '#ffd24a';

export function shapesOf(art: Art): Shape[] {
  return Array.isArray(art) ? art.flatMap(shapesOf) : art ? [art] : [];
}

export const fill = (color: string, d: string): Shape => ({ d, color });
export const line = (color: string, width: number, d: string): Shape => ({ d, color, width });

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0Z`;

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  if (!radius) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [r, w, h] = [radius, width - radius * 2, height - radius * 2];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}Z`;
}

function transformed(art: Art, [a, b, c, d, e, f]: Matrix): Shape[] {
  return shapesOf(art).map((shape) => {
    const [g, h, i, j, k, l] = shape.matrix ?? [1, 0, 0, 1, 0, 0];
    return {
      ...shape,
      matrix: [
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * k + c * l + e,
        b * k + d * l + f,
      ],
    };
  });
}

/** Scales the art and turns it clockwise, and then puts its origin at that point. */
export function placed(x: number, y: number, art: Art, scale = 1, degrees = 0): Shape[] {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return transformed(art, [cos, sin, -sin, cos, x, y]);
}

export const widened = (factor: number, art: Art): Shape[] => transformed(art, [factor, 0, 0, 1, 0, 0]);

/** The art, and its mirror image across x = 0. */
export const both = (...art: Art[]): Art => [art, widened(-1, art)];

/** Combines two colors channel by channel, and keeps the opacity of the first. */
function blend(from: string, to: string, combine: (from: number, to: number) => number): string {
  const channel = (color: string, start: number): number => parseInt(color.slice(start, start + 2), 16);
  const channels = [1, 3, 5].map((start) => combine(channel(from, start), channel(to, start)));
  return `#${channels.map((each) => Math.round(each).toString(16).padStart(2, '0')).join('')}${from.slice(7)}`;
}

/** The first color, moved towards the second by a share from 0 to 1. */
export function mix(from: string, to: string, share: number): string {
  return blend(from, to, (start, end) => start + (end - start) * share);
}

export const darker = (color: string, share = 0.25): string => mix(color, INK, share);
export const lighter = (color: string, share = 0.35): string => mix(color, WHITE, share);

/** The art as it looks under light of that color. */
export function litBy(light: string, art: Art): Shape[] {
  return shapesOf(art).map((shape) => ({
    ...shape,
    color: blend(shape.color, light, (own, lit) => (own * lit) / 255),
  }));
}

export function tinted(tint: string, share: number, art: Art): Shape[] {
  return shapesOf(art).map((shape) => ({ ...shape, color: mix(shape.color, tint, share) }));
}
