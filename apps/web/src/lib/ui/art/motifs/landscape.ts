import { pick, seededBy, type Random } from '../seed';
import { at, circle, times } from '../shapes';

const WIDTH = 1600;
const FOOT = 900;

/** One rank of the scenery, whose tops are near `top`. */
type Rank = (random: Random, top: number) => { shape: string; lights?: string };

const box = (x: number, y: number, width: number, height = FOOT): string =>
  `M${at([x, y])}h${width}v${height}h${-width}Z`;

const across = <T>(count: number, make: (x: number, width: number) => T): T[] =>
  times(count + 1, (index) => make(((index - 0.5) * WIDTH) / count, WIDTH / count));

const city: Rank = (random, top) => {
  const towers = across(20, (x, width) => ({
    x,
    width: width * random(0.7, 1.1),
    y: top + random(-110, 90),
  }));
  const windows = towers.flatMap(({ x, y }) =>
    times(24, (i) =>
      random(0, 1) < 0.25 ? box(x + 9 + (i % 3) * 15, y + 16 + Math.floor(i / 3) * 24, 7, 10) : '',
    ),
  );
  return {
    shape: box(0, top + 110, WIDTH) + towers.map(({ x, y, width }) => box(x, y, width)).join(''),
    lights: windows.join(''),
  };
};

const mountains: Rank = (random, top) => {
  const peaks = across(6, (x, width) => [
    at([x + random(0, width / 4), top + random(40, 120)]),
    at([x + width * 0.4, top + random(-30, 30)]),
    at([x + width * random(0.5, 0.7), top - random(20, 130)]),
  ]);
  return { shape: `M-200 ${FOOT}L${peaks.flat().join('L')}L${WIDTH + 200} ${FOOT}Z` };
};

const forest: Rank = (random, top) => {
  const pines = across(24, (x) => {
    const [middle, tip] = [x + random(-20, 20), top + random(-90, 60)];
    return times(4, (i) => `M${at([middle, tip + i * 38])}l${26 + i * 12} 85h${-52 - i * 24}Z`).join('');
  });
  return { shape: box(0, top + 130, WIDTH) + pines.join('') };
};

const spires: Rank = (random, top) => {
  const halls = across(11, (x) => ({ x: x + random(0, 60), y: top + random(-60, 90), half: random(22, 46) }));
  const roofed = halls.map(
    ({ x, y, half }) =>
      `${box(x - half, y, half * 2)}M${at([x, y - half * 2.8])}l${half + 9} ${half * 2.8 + 1}h${-2 * half - 18}Z`,
  );
  return {
    shape: box(0, top + 130, WIDTH) + roofed.join(''),
    lights: halls.map(({ x, y }) => `M${at([x - 7, y + 55])}v-22q7-14 14 0v22Z`).join(''),
  };
};

/** The hues of the sky's top and of its horizon. */
const skies: readonly [[number, number], ...[number, number][]] = [
  [250, 20],
  [228, 190],
  [275, 330],
  [215, 40],
  [200, 155],
  [240, 285],
];

export interface Landscape {
  sky: [top: number, horizon: number];
  moon: string;
  stars: string;
  /** Farthest first. */
  ranks: ReturnType<Rank>[];
}

/** Scenery on a 1600 × 900 canvas. */
export function drawLandscape(name: string): Landscape {
  const random = seededBy(name);
  const rank = pick(random, [city, mountains, forest, spires]);
  return {
    sky: pick(random, skies),
    moon: circle(random(55, 110), [random(350, 1250), random(230, 330)]),
    stars: times(60, () => circle(random(0.8, 2.4), [random(0, WIDTH), random(0, 400)])).join(''),
    ranks: [mountains(random, 450), rank(random, 520), rank(random, 670)],
  };
}
