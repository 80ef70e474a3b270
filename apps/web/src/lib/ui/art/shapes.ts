export type Point = readonly [x: number, y: number];

/** A point around a centre; 0° is straight up. */
export function polar(degrees: number, radius: number, [x, y]: Point = [50, 50]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

export const at = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const polygon = (points: Point[]): string => `M${points.map(at).join('L')}Z`;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.floor(count) }, (_, index) => make(index));

export function star(tips: number, outer: number, inner: number, turn = 0): string {
  return polygon(times(tips * 2, (i) => polar(turn + (i * 180) / tips, i % 2 ? inner : outer)));
}

export const circle = (radius: number, [x, y]: Point = [50, 50]): string =>
  `M${at([x - radius, y])}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
