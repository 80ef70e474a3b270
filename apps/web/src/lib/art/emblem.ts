import { seededBy, type Random } from './seed';
import { at, circle, polar, polygon, star, times, type Point } from './shapes';

export type Motif = 'duelist' | 'creature' | 'spell' | 'trap';

/** One path on a 100 × 100 canvas. `mirror` draws it a second time, flipped left to right. */
export interface Layer {
  d: string;
  paint: 'shade' | 'dark' | 'main' | 'second' | 'pale' | 'glow' | 'line';
  mirror?: boolean;
}

const pick = (random: Random, options: string[]): string =>
  options[Math.floor(random(0, options.length))] ?? '';

function mane(random: Random, spikes: number, reach: number, sweep: number, spread: number): string {
  const head: Point = [50, 50];
  const step = (spread * 2) / spikes;
  const locks = times(spikes, (i) => {
    const from = -spread + i * step;
    const length = reach * random(0.82, 1.14);
    const tip = polar(from + step / 2 + sweep, length, head);
    const out = polar(from + step * 0.05, length * 0.76, head);
    const back = polar(from + step * 0.72, length * 0.7, head);
    return `Q${at(out)} ${at(tip)}Q${at(back)} ${at(polar(from + step, reach * 0.56, head))}`;
  });
  return `M50 62L${at(polar(-spread, reach * 0.5, head))}${locks.join('')}Z`;
}

function fringe(random: Random): string {
  const locks = Math.floor(random(3, 6));
  const width = 38 / locks;
  const lean = random(-4, 4);
  const tips = times(locks, (i) => {
    const x = 31 + i * width;
    const drop = i === 0 || i === locks - 1 ? random(58, 68) : random(47, 54);
    return `Q${at([x - 1, 47])} ${at([x + width / 2 + lean, drop])}Q${at([x + width * 0.6, 46])} ${at([x + width, 40])}`;
  });
  return `M31 40${tips.join('')}Q64 29 50 29Q36 29 31 40Z`;
}

function duelist(random: Random): Layer[] {
  const [spikes, sweep, spread] = [Math.floor(random(5, 11)), random(-16, 16), random(100, 150)];
  const collar = random(60, 74);
  const eye = pick(random, [
    'M36.5 54 47 58Q41 61.5 38 59Z',
    'M37 56Q41 52.5 46.5 57.5 45 61 41 61T37 56Z',
    'M36.5 56 47 57.5 45 60H39Z',
  ]);
  return [
    { paint: 'main', d: mane(random, spikes, random(40, 47), sweep, spread) },
    { paint: 'shade', d: mane(random, spikes, 32, sweep, spread) },
    { paint: 'dark', d: 'M43 68H57L59 82 88 90 98 100H2L12 90 41 82Z' },
    { paint: 'main', mirror: true, d: `M${at([random(20, 30), collar])}L42 80 48 100 30 88Z` },
    { paint: 'shade', mirror: true, d: `M29 87 ${at([random(0, 12), random(82, 92)])}L2 100H46Z` },
    { paint: 'shade', d: 'M44 68H56V80L50 88 44 80Z' },
    { paint: 'pale', d: 'M33 38H67V57L62 68 50 77 38 68 33 57Z' },
    { paint: 'dark', d: `M46 68.5Q51 ${random(70, 73)} 55 ${random(66.5, 68.5)}Q51 69 46 68.5Z` },
    { paint: 'dark', mirror: true, d: eye },
    { paint: 'main', mirror: true, d: circle(1.5, [42, 58.4]) },
    { paint: 'second', d: fringe(random) },
  ];
}

function creature(random: Random): Layer[] {
  const feathers = Math.floor(random(3, 6));
  const wing = times(feathers * 2, (i) =>
    polar(-28 - (i * 52) / feathers, i % 2 ? 29 : random(44, 54), [50, 56]),
  );
  const horn: Point = [random(16, 42), random(6, 18)];
  const [cheek, jaw] = [random(25, 34), random(78, 90)];
  return [
    { paint: 'shade', mirror: true, d: polygon([[50, 50], ...wing, [50, 74]]) },
    {
      paint: 'second',
      mirror: true,
      d: `M36 46Q${at([horn[0] - 9, 36])} ${at(horn)}Q${at([horn[0] + 3, 30])} 46 37Z`,
    },
    {
      paint: 'main',
      mirror: true,
      d: `M50.3 ${random(22, 34)} 43 37 33 41 ${cheek} 60 38 64 42 ${jaw - 6} 50.3 ${jaw}Z`,
    },
    {
      paint: 'dark',
      mirror: true,
      d: `M33 46 48 55 46 60 36 56ZM41 67 44 73 47 68 50.3 74V${jaw - 5}L44 ${jaw - 9}Z`,
    },
    { paint: 'glow', mirror: true, d: 'M36 50 46 56 38 55ZM50.3 39 47 44 50.3 49Z' },
  ];
}

function spell(random: Random): Layer[] {
  const tips = Math.floor(random(4, 9));
  const around = (radius: number, turn: number): Point[] =>
    times(tips, (i) => polar(((i + turn) * 360) / tips, radius));
  return [
    { paint: 'shade', d: star(tips, 48, random(16, 28), 180 / tips) },
    { paint: 'line', d: circle(36) + circle(32) + polygon(around(32, 0)) },
    { paint: 'main', d: star(tips, 31, random(8, 17)) },
    {
      paint: 'second',
      d: around(36, 0)
        .map((point) => circle(3.5, point))
        .join(''),
    },
    { paint: 'dark', d: circle(9) },
    { paint: 'glow', d: star(4, 12, 2.5) },
  ];
}

function trap(random: Random): Layer[] {
  const teeth = Math.floor(random(7, 13));
  const lid = random(26, 36);
  return [
    { paint: 'shade', d: star(Math.floor(random(3, 7)), 56, 30, random(0, 60)) },
    { paint: 'main', d: star(teeth, 42, 34, 180 / teeth) },
    { paint: 'dark', d: star(teeth, 32, random(19, 24)) },
    { paint: 'second', d: `M31 50Q50 ${lid} 69 50Q50 ${100 - lid} 31 50Z` },
    { paint: 'glow', d: circle(7) },
    { paint: 'dark', d: 'M50 41Q55 50 50 59Q45 50 50 41Z' },
  ];
}

const motifs = { duelist, creature, spell, trap };

export function drawEmblem(name: string, motif: Motif): { hue: number; second: number; layers: Layer[] } {
  const random = seededBy(motif + name);
  const hue = Math.floor(random(0, 360));
  return { hue, second: hue + random(35, 150), layers: motifs[motif](random) };
}

export const rays = star(14, 90, 12);
