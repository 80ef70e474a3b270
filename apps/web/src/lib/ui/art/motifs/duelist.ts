import type { Mood } from '../moods';
import { pick, type Random } from '../seed';
import { at, circle, polar, times } from '../shapes';
import { one, pair, type Layer } from './layer';

function mane(random: Random, spikes: number, reach: number, sweep: number, spread: number): string {
  const step = (spread * 2) / spikes;
  const locks = times(spikes, (i) => {
    const from = -spread + i * step;
    const length = reach * random(0.84, 1.12);
    const tip = polar(from + step / 2 + sweep, length);
    const [out, back] = [polar(from + step * 0.05, length * 0.78), polar(from + step * 0.72, length * 0.72)];
    return `Q${at(out)} ${at(tip)}Q${at(back)} ${at(polar(from + step, Math.max(23, reach * 0.58)))}`;
  });
  return `M50 62L${at(polar(-spread, reach * 0.5))}${locks.join('')}Z`;
}

const CROWN = 'M27 54Q24 23 50 23T73 54L66 66H34Z';

function hair(random: Random): Layer[] {
  const [spikes, sweep, spread] = [Math.floor(random(5, 10)), random(-14, 14), random(95, 140)];
  const end = random(80, 96);
  const styles: [Layer[], ...Layer[][]] = [
    [
      one('second', mane(random, spikes, 47, sweep, spread)),
      one('main', mane(random, spikes, 39, sweep, spread)),
    ],
    [
      one('shade', mane(random, spikes + 1, 46, sweep, spread)),
      one('main', mane(random, spikes, 37, sweep, spread)),
    ],
    [one('shade', mane(random, 6, 45, 30, 105)), one('main', mane(random, 7, 37, 28, 115))],
    [
      pair('shade', `M50.5 26Q26 24 24 56Q23 74 11 ${end}L24 ${end - 5} 24 100H50.5Z`),
      one('main', `${CROWN}M49 25Q47 10 63 11Q52 14 53 25Z`),
    ],
    [
      pair('shade', `M33 32Q8 8 5 48Q5 70 14 ${end}Q14 72 24 74Q19 52 30 40Z`),
      pair('main', 'M33 32Q13 14 10 46Q10 58 14 68Q16 46 30 38Z'),
      one('main', CROWN),
      pair('second', 'M33 33 21 25 22 39ZM33 33 30 19 41 25Z'),
    ],
    [
      pair('shade', 'M50.5 26Q22 22 22 60L17 73 29 71 33 79 50.5 72Z'),
      one('main', mane(random, 9, 31, sweep, 110)),
    ],
  ];
  return pick(random, styles);
}

function fringe(random: Random): Layer[] {
  const count = Math.floor(random(4, 7));
  const [width, lean] = [42 / count, random(-5, 5)];
  const locks = times(count, (i) => {
    const x = 29 + i * width;
    const outer = i === 0 || i === count - 1;
    const tip = at([x + width / 2 + (outer ? 0 : lean), outer ? random(60, 70) : random(47, 54)]);
    const root = at([50 + (x - 46) * 0.3, 27]);
    return `M${root}Q${at([x - 4, 36])} ${tip}Q${at([x + width + 3, 42])} ${at([56 + (x - 46) * 0.6, 29])}Z`;
  });
  return [
    one('main', `M30 45Q30 26 50 26T70 45L50 38Z`),
    ...locks.map((lock) => one('main', lock)),
    one('second', locks[Math.floor(random(1, count - 1))] ?? ''),
  ];
}

/** The heights of an eye's outer corner, its inner corner and its lid. */
type EyeShape = readonly [outer: number, inner: number, lid: number];

const eyeShapes: readonly [EyeShape, ...EyeShape[]] = [
  [54.5, 58, 54],
  [57, 57.5, 52],
  [56, 57, 54.5],
];

function eyes([outer, inner, lid]: EyeShape, iris = 2.9): Layer[] {
  return [
    pair('glow', `M36.5 ${outer}Q42 ${lid} 46.5 ${inner}Q45 62 41.5 62T36.5 ${outer}Z`),
    pair('shade', circle(iris, [42, 58.7])),
    pair('dark', circle(1.4, [42, 58.7])),
    one('glow', circle(0.8, [43, 57.6]) + circle(0.8, [59, 57.6])),
    pair('dark', `M35 ${outer - 1}Q42 ${lid - 2.4} 47 ${inner + 0.3}Q42 ${lid + 0.8} 36.5 ${outer + 0.9}Z`),
    pair('ink', `M37.5 ${outer - 4.5} 46 ${inner - 4.5}`),
  ];
}

/** `signs` are the marks that comics draw around a head. */
const faces: Record<Mood, { features: Layer[]; signs: Layer[] }> = {
  happy: {
    features: [
      pair('dark', 'M36 60Q41.5 52 47 60Q41.5 55.6 36 60Z'),
      pair('blush', 'M36 63.5a3.4 1.6 0 1 0 6.8 0a3.4 1.6 0 1 0 -6.8 0'),
      one('dark', 'M44 66.5H56Q55 73.6 50 73.6T44 66.5Z'),
      one('glow', 'M45 67H55L54.6 68.6H45.4Z'),
    ],
    signs: [
      one('glow', 'M80 20l2 6 6 2-6 2-2 6-2-6-6-2 6-2ZM19 36l1.3 4 4 1.3-4 1.3-1.3 4-1.3-4-4-1.3 4-1.3Z'),
    ],
  },
  angry: {
    features: [
      ...eyes([54.5, 59.5, 56], 2.1),
      pair('dark', 'M35.5 49.5 48 56.5 47.5 58 35 51.8Z'),
      one('dark', 'M43.5 72 45 66.5H55L56.5 72Q50 70.5 43.5 72Z'),
      one('glow', 'M44.8 70.7 45.8 67.4H54.2L55.2 70.7Q50 69.7 44.8 70.7Z'),
    ],
    signs: [
      one('dark', circle(8, [70, 31])),
      one('glow', 'M68 25q1 4-4 4v1.4q6.4 0 5.4-5.4ZM72 25q-1 4 4 4v1.4q-6.4 0-5.4-5.4Z'),
      one('glow', 'M68 37q1-4-4-4v-1.4q6.4 0 5.4 5.4ZM72 37q-1-4 4-4v-1.4q-6.4 0-5.4 5.4Z'),
    ],
  },
  shocked: {
    features: [
      pair('glow', circle(4.8, [41.5, 57.8])),
      pair('ink', circle(4.8, [41.5, 57.8])),
      pair('dark', circle(1, [42, 58])),
      one('dark', 'M46.6 70.4a3.4 4.2 0 1 0 6.8 0a3.4 4.2 0 1 0 -6.8 0'),
    ],
    signs: [one('glow', 'M69 42q5 7 3 10t-6 0q-1-3 3-10ZM80 8h5l-5 16h-2ZM90 17l4 4-11 8-1-2Z')],
  },
  sad: {
    features: [
      ...eyes([58.5, 55.8, 54.5]),
      one('ink', 'M46 71Q50 67.5 54 71'),
      pair('glow', 'M38.5 62.5q2.5 4 1 5.5t-2.5-.5q0-2 1.5-5Z'),
    ],
    signs: [],
  },
};

const mouths = [
  [one('ink', 'M46 69Q51 71 55 67.5')],
  [one('ink', 'M47 69.5 53 69')],
  [one('dark', 'M45 67.5H55Q54 72.5 50 72.5T45 67.5Z'), one('glow', 'M46 68H54L53.5 69.4H46.5Z')],
  [one('ink', 'M46 68.5Q50 72 54 68.5')],
] as const;

const trinkets = [
  [],
  [],
  [pair('ink', `${circle(6, [41.5, 58.5])}M47.5 58H50`)],
  [one('dark', 'M53 54 65 53 64 61 58 64 53 60Z'), one('ink', 'M44 47 54 55M64 57 67 58')],
  [pair('second', 'M35 62 42 64.5 36.5 65.5Z')],
  [one('second', 'M52 53H68L66 62H54Z'), one('glow', 'M60 53H63L58 62H55Z')],
] as const;

/** A mood changes the face alone: it takes no number from `random`, so the rest is drawn as always. */
export function duelist(random: Random, mood?: Mood): Layer[] {
  const face = mood && faces[mood];
  const body = [
    ...hair(random),
    one('dark', 'M43 76H57L59 83 86 90 94 100H6L14 90 41 83Z'),
    one('blush', 'M44.5 70H55.5V81L50 88 44.5 81Z'),
    pair('shade', `M30 86 ${at([random(2, 14), random(83, 92)])} 4 100H44Z`),
    pair(
      pick(random, ['second', 'glow', 'main']),
      `M${at([random(24, 36), random(68, 80)])}L44 81 49 100 32 89Z`,
    ),
    one('blush', 'M33 38H67V57Q66 69 50 77Q34 69 33 57Z'),
    one('pale', 'M35 52 50 47 67 51V57Q66 69 50 77Q37 68 35 57Z'),
    one('blush', 'M50 61 51 65H48.6Z'),
  ];
  const atRest = [...pick<readonly Layer[]>(random, mouths), ...eyes(pick(random, eyeShapes))];
  return [
    ...body,
    ...(face?.features ?? atRest),
    ...pick<readonly Layer[]>(random, trinkets),
    ...fringe(random),
    ...(face?.signs ?? []),
  ];
}
