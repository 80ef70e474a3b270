// What the pictures of a moment and of a card are both painted with.
import type { Shape } from '$lib/ui/art/drawing';
import { clamp, wrap } from './wrap';

export type Pen = CanvasRenderingContext2D;
export type Box = [x: number, y: number, width: number, height: number];

const FONTS = {
  text: ['400', 'font-text'],
  strong: ['600', 'font-text'],
  title: ['700', 'font-display'],
  display: ['italic 800', 'font-display'],
} as const;
type Font = keyof typeof FONTS;

/** A value from `styles/tokens.css`, so that a picture looks like the table. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export const fontOf = (font: Font, size: number): string =>
  `${FONTS[font][0]} ${size}px ${token(FONTS[font][1])}`;

/** Paints a PNG. A canvas does not wait for fonts, so those that `words` need are fetched first. */
export async function painted(
  [width, height]: [number, number],
  words: string,
  paint: (pen: Pen) => void,
): Promise<Blob> {
  await Promise.all(Object.keys(FONTS).map((font) => document.fonts.load(fontOf(font as Font, 16), words)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  pen.lineCap = pen.lineJoin = 'round';
  pen.textBaseline = 'middle';
  paint(pen);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas gave no picture')))),
  );
}

/** Null for a picture that cannot be had, so that a drawing stands in. */
export async function imageAt(src: string | null | undefined): Promise<HTMLImageElement | null> {
  if (!src) return null;
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image,
    () => null,
  );
}

/** Keeps whatever `paint` sets on the pen from what is painted next. */
export function apart(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

/** Paints with the origin at that point, scaled and turned clockwise. */
export function at(pen: Pen, [x, y, scale = 1, degrees = 0]: number[], paint: () => void): void {
  apart(pen, () => {
    pen.translate(x!, y!);
    pen.scale(scale, scale);
    pen.rotate((degrees * Math.PI) / 180);
    paint();
  });
}

export function paintShapes(pen: Pen, shapes: Shape[]): void {
  for (const { d, color, width, matrix } of shapes)
    apart(pen, () => {
      if (matrix) pen.transform(...matrix);
      pen.fillStyle = pen.strokeStyle = color;
      pen.lineWidth = width ?? 1;
      if (width) pen.stroke(new Path2D(d));
      else pen.fill(new Path2D(d));
    });
}

/** Fills the box with the middle of a picture. */
export function paintCover(pen: Pen, image: HTMLImageElement, [x, y, width, height]: Box): void {
  const scale = Math.min(image.width / width, image.height / height);
  const [w, h] = [width * scale, height * scale];
  pen.drawImage(image, (image.width - w) / 2, (image.height - h) / 2, w, h, x, y, width, height);
}

/** Rays of light from one point, as behind anyone who draws the right card. */
export function paintRays(pen: Pen, [x, y]: [number, number], reach: number, color: string): void {
  const RAYS = 18;
  const light = pen.createRadialGradient(x, y, 0, x, y, reach);
  light.addColorStop(0, color);
  light.addColorStop(1, `${color.slice(0, 7)}00`);
  pen.fillStyle = light;
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, reach, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.42)) / RAYS);
  }
  pen.fill();
}

interface Lettering {
  font: Font;
  color: string;
  /** The largest and the smallest size. What does not fit at the smallest ends in an ellipsis. */
  sizes: [number, number];
  centered?: boolean;
  /** It starts at the top of the box, and not in its middle. */
  fromTop?: boolean;
}

/** Writes a text in a box, as large as fits. */
export function write(pen: Pen, text: string, [x, y, width, height]: Box, lettering: Lettering): void {
  const LEADING = 1.2;
  const { font, color, sizes, centered, fromTop } = lettering;
  const fits = (line: string): boolean => pen.measureText(line).width <= width;
  const rowsAt = (size: number): number => Math.max(1, Math.floor(height / (size * LEADING)));
  const linesAt = (size: number): string[] => ((pen.font = fontOf(font, size)), wrap(text, fits));
  let [size] = sizes;
  while (size > sizes[1] && linesAt(size).length > rowsAt(size)) size = Math.max(sizes[1], size * 0.92);
  const lines = clamp(linesAt(size), rowsAt(size), fits);
  const top = fromTop ? y : y + (height - lines.length * size * LEADING) / 2;
  pen.fillStyle = color;
  pen.textAlign = centered ? 'center' : 'left';
  for (const [row, line] of lines.entries())
    pen.fillText(line, centered ? x + width / 2 : x, top + (row + 0.54) * size * LEADING);
}
