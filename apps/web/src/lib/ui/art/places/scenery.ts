// Pieces that several places share. A place is 1600 wide and 900 high.
import { type Art, box, fill, line, mix, oval, placed } from '../drawing';
import { seededBy } from '../seed';
import { times } from '../shapes';

export interface Setting {
  /** Drawn in daylight's colors, in front of the sky. Night dims it. */
  scenery: Art;
  /** What shines at any hour. */
  glowing?: Art;
  /** What is switched on at night. */
  lamps?: Art;
}

export const LAMP = '#ffe9a0';
const CHEERFUL = ['#f5872b', '#22c3b8', '#b678f0', '#ffd24a', '#ff6f8e', '#5b8def'];
export const cheerful = (index: number): string => CHEERFUL[index % CHEERFUL.length] ?? LAMP;

/** Copies of some art, the first at `x` and each `step` further right. */
export function row(count: number, x: number, y: number, step: number, make: (index: number) => Art): Art {
  return times(count, (index) => placed(x + index * step, y, make(index)));
}

/** One path that is made of many. */
export const joined = (count: number, make: (index: number) => string): string => times(count, make).join('');

/** Everything from this height down. */
export const ground = (color: string, top: number): Art => fill(color, box(0, top, 1600, 900 - top));

export function gradient(top: string, bottom: string): Art {
  return times(24, (band) => ground(mix(top, bottom, band / 23), band * 28));
}

export const glow = (color: string, x: number, y: number, radius: number): Art =>
  [1, 0.7, 0.42].map((share) => fill(`${color}1f`, oval(x, y, radius * share)));

type Opening = [x: number, y: number, width: number, height: number];

/** A wall through whose windows the sky shows. Each is drawn against the wall's direction, which cuts it out. */
export function wall(color: string, frame: string, ...windows: Opening[]): Art {
  return [
    fill(color, box(0, 0, 1600, 900) + windows.map(([x, y, w, h]) => `M${x} ${y}v${h}h${w}v${-h}Z`).join('')),
    windows.map(([x, y, w, h]) => line(frame, 12, `${box(x, y, w, h)}M${x + w / 2} ${y}v${h}`)),
  ];
}

/** A floor whose boards run away from the viewer. */
export function floor(color: string, seams: string, top: number): Art {
  return [
    ground(color, top),
    line(
      seams,
      3,
      joined(17, (i) => `M${i * 100} ${top + 2}L${i * 170 - 560} 900`),
    ),
  ];
}

/** Towers that stand on `foot`, and their lit windows, which are kept between `left` and `right`. */
export function skyline(
  color: string,
  foot: number,
  tallest: number,
  [left, right] = [0, 1600],
): { towers: Art; windows: Art } {
  const random = seededBy(`${foot}`);
  const towers = times(20, (index) => ({
    x: index * 82 - 10,
    height: Math.round(random(0.35, 1) * tallest),
  }));
  const windows = towers.flatMap(({ x, height }) =>
    times(Math.floor(height / 34) * 3 - 3, (pane) =>
      random(0, 1) < 0.35 && x > left && x + 76 < right
        ? box(x + 12 + (pane % 3) * 20, foot - height + 16 + Math.floor(pane / 3) * 34, 10, 16)
        : '',
    ),
  );
  return {
    towers: towers.map(({ x, height }, index) =>
      fill(mix(color, '#ffffff', (index % 3) * 0.08), box(x, foot - height, 84, height + 200)),
    ),
    windows: fill(`${LAMP}cc`, windows.join('')),
  };
}

export const lantern: Art = [
  line('#3a2020', 4, 'M0-60V-30'),
  fill('#f0503c', oval(0, 0, 30, 36)),
  fill('#ff9a5c', oval(0, 0, 12, 34)),
  fill('#ffd24a', box(-12, -40, 24, 8) + box(-12, 32, 24, 8) + box(-3, 40, 6, 20)),
];

export const tree = (leaves: string): Art => [
  fill('#6b4530', 'M-18 0-12-170H12L20 0Z'),
  fill(mix(leaves, '#1a1433', 0.18), oval(-76, -190, 80, 64) + oval(78, -186, 84, 66)),
  fill(leaves, oval(0, -262, 108, 84) + oval(-52, -214, 66, 50)),
];

export const clock: Art = [
  fill('#fffdf4', oval(0, 0, 44)),
  line('#4a4160', 7, `${oval(0, 0, 44)}M0-28V0L20 12`),
];

export function sky(night: boolean): Art {
  const random = seededBy('stars');
  const cloud = fill('#ffffffd0', 'M-110 20Q-110-16-66-14Q-50-62 4-50Q44-66 62-20Q112-22 112 20Z');
  return night
    ? [
        gradient('#0b0d2e', '#43318a'),
        fill(
          '#ffffffb0',
          joined(70, () => oval(Math.round(random(0, 1600)), Math.round(random(0, 480)), 2)),
        ),
        glow('#fff6d0', 1270, 230, 120),
        fill('#fff6d8', oval(1270, 230, 46)),
      ]
    : [
        gradient('#3d8fe6', '#d3eeff'),
        glow('#fffbd8', 1270, 230, 140),
        fill('#fffbe0', oval(1270, 230, 52)),
        [placed(260, 240, cloud), placed(760, 160, cloud, 0.7), placed(1460, 320, cloud, 0.8)],
      ];
}
